import { useTranslation } from "react-i18next";
import type { OptionInfo, Room } from "../api/schema";
import { useLocal } from "../i18n";
import { relevantOptions } from "../setup/setup";
import { RuleLink } from "../ui/RuleLink";

/** The clock and the rule options, with those marked that are not as usual. */
export function RoomRules({ room: { game, options, clock, cards, rated } }: { room: Room }) {
  const { t } = useTranslation();
  const local = useLocal();

  function worded(value: OptionInfo["default"], choices: OptionInfo["choices"] = {}) {
    const label = choices[String(value)];
    return typeof value === "boolean" ? t(value ? "room.on" : "room.off") : label ? local(label) : value;
  }

  return (
    <section className="panel terms">
      <h2>{t("setup.options")}</h2>
      {rated && (
        <p className="rated-terms">
          <mark>{t("rating.rated")}</mark> {t("rating.terms")}
        </p>
      )}
      <dl>
        <dt>{t("room.clock")}</dt>
        <dd>{worded(clock)}</dd>
        <dt>{t("cards.title")}</dt>
        <dd>{t(`cards.${cards}`)}</dd>
        {relevantOptions(game, options).flatMap((option) => {
          const value = options[option.name] ?? option.default;
          return [
            <dt key={option.name}>
              {local(option.label)} {option.rule && <RuleLink game={game.id} rule={option.rule} />}
            </dt>,
            <dd key={`${option.name} value`}>
              {value === option.default ? worded(value, option.choices) : <mark>{worded(value, option.choices)}</mark>}
            </dd>,
          ];
        })}
      </dl>
    </section>
  );
}
