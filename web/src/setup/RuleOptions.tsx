import { useId } from "react";
import { useTranslation } from "react-i18next";
import type { GameInfo, OptionInfo } from "../api/schema";
import { useLocal } from "../i18n";
import { RadioGroup } from "../ui/RadioGroup";
import { RuleLink } from "../ui/RuleLink";
import { allOptions, type Options, relevantOptions } from "./setup";
import "./setup.css";

type Value = Options[string];

interface Props {
  game: GameInfo;
  chosen: Options;
  onChange(options: Options): void;
}

const isAboutDrafting = (name: string) => name === "draft" || name === "sets";

/** How the decks are made. It decides whether the seats have decks, so a form asks this before them. */
export function DraftOptions(props: Props) {
  if (!props.game.options.some(({ name }) => isAboutDrafting(name))) return null;
  return (
    <div className="field">
      <OptionList {...props} isDrafting />
    </div>
  );
}

export function RuleOptions({ game, chosen, onChange }: Props) {
  const { t } = useTranslation();
  if (!game.options.length) return null;
  const values = allOptions(game, chosen);
  const presets: GameInfo["presets"] = { standard: {}, ...game.presets };
  // A preset is about the rules of play, and leaves alone how the decks are made.
  const drafting = Object.fromEntries(Object.entries(values).filter(([name]) => isAboutDrafting(name)));
  const names = Object.keys(presets);
  const matches = (name: string) =>
    JSON.stringify(allOptions(game, { ...presets[name], ...drafting })) === JSON.stringify(values);
  return (
    <fieldset className="field">
      <legend>{t("setup.options")}</legend>
      {names.length > 1 && (
        <RadioGroup
          hideLegend
          legend={t("setup.preset")}
          values={names}
          value={names.find(matches)}
          label={(name) => (name === "standard" || name === "official" ? t(`setup.${name}`) : name)}
          onChange={(name) => onChange({ ...presets[name], ...drafting })}
        />
      )}
      <OptionList {...{ game, chosen, onChange }} isDrafting={false} />
    </fieldset>
  );
}

function OptionList({ game, chosen, onChange, isDrafting }: Props & { isDrafting: boolean }) {
  const values = allOptions(game, chosen);
  return relevantOptions(game, values)
    .filter(({ name }) => isAboutDrafting(name) === isDrafting)
    .map((option) => (
      <Option
        key={option.name}
        game={game.id}
        option={option}
        value={values[option.name] ?? option.default}
        onChange={(value) => onChange({ ...values, [option.name]: value })}
      />
    ));
}

function Option({
  game,
  option,
  value,
  onChange,
}: {
  game: string;
  option: OptionInfo;
  value: Value;
  onChange(value: Value): void;
}) {
  const local = useLocal();
  const id = useId();
  return (
    <div className="rule-option">
      <span>
        <label htmlFor={id}>{local(option.label)}</label> {option.rule && <RuleLink game={game} rule={option.rule} />}
      </span>
      {typeof option.default === "boolean" && (
        <input id={id} type="checkbox" checked={value === true} onChange={({ target }) => onChange(target.checked)} />
      )}
      {typeof option.default === "number" && (
        <input
          id={id}
          type="number"
          required
          min={option.least}
          max={option.most}
          value={String(value)}
          onChange={({ target }) => onChange(target.value && target.valueAsNumber)}
        />
      )}
      {typeof option.default === "string" && (
        <select id={id} value={String(value)} onChange={({ target }) => onChange(target.value)}>
          {Object.entries(option.choices).map(([word, label]) => (
            <option key={word} value={word}>
              {local(label)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
