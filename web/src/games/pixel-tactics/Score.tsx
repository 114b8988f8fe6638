import { useTranslation } from "react-i18next";
import { openRules } from "../../ui/openRules";
import { Glyph } from "./art/Glyph";
import { usePixel } from "./usePixel";

/** What a team must do to win, and in a duel how many leaders it has felled. */
export function Score({ team }: { team: number }) {
  const { t } = useTranslation("pixel");
  const { view, state, sideOf } = usePixel();
  const { duel } = view;
  const side = sideOf(team);
  const felled = duel?.losses.reduce((sum, lost, seat) => (seat % 2 === team % 2 ? sum : sum + lost), 0);
  return (
    <button
      type="button"
      className="pt-score"
      data-side={side}
      onClick={() => openRules(state.game, duel ? "PT-34" : "PT-39")}
    >
      <strong>{state.seat === null ? t("team", { number: (team % 2) + 1 }) : t(`teamOf.${side}`)}</strong>
      {duel && (
        <b role="img" aria-label={t("felled", { amount: felled })}>
          <Glyph name="skull" />
          {felled}
        </b>
      )}
      <small>{duel ? t("duelGoal", { one: duel.of_one, each: duel.of_each }) : t("kingsGoal")}</small>
    </button>
  );
}
