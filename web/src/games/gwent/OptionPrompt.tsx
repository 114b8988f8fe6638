import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import { useLocal } from "../../i18n";
import { ChoiceButton } from "../../table/parts/ChoiceButton";
import { Emblem } from "../../ui/Emblem";
import { seatOf, useGwent } from "./useGwent";

export const OPTION_KINDS = ["option", "tribute"];

/** A question answered with buttons instead of cards. It lies over the hand, so that the board stays in sight. */
export function OptionPrompt() {
  const { t } = useTranslation("gwent");
  const local = useLocal();
  const { view, me, pool, selection } = useGwent();
  const asker = pool.cards[view.prompt?.card?.id ?? ""];
  return (
    <section
      className="gw-option-prompt table-over-hand"
      style={{ "--columns": selection.buttons.length % 3 ? 2 : 3 } as CSSProperties}
      aria-label={view.prompt ? local(view.prompt.text) : undefined}
    >
      <h2>
        {asker && local(asker.name)}
        {view.prompt?.kind === "tribute" && (
          <span className="gw-tally">
            <Emblem icon="two-coins" /> {t("coinsHeld", { coins: seatOf(view, me).coins })}
          </span>
        )}
      </h2>
      {selection.buttons.map((choice) => (
        <ChoiceButton key={choice.action} choice={choice} className="gw-answer" />
      ))}
    </section>
  );
}
