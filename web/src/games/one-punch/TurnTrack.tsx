import { useTranslation } from "react-i18next";
import { usePlayerName } from "../../table/context";
import { Die } from "./Marks";
import { usePunch } from "./usePunch";

const PHASES = ["draw", "standby", "main", "end"] as const;

export function useTurnTitle(): string {
  const { t } = useTranslation("punch");
  const playerName = usePlayerName();
  const { view, state } = usePunch();
  if (state.seat === null) return t("turnOf", { player: playerName(view.active) });
  return t(view.active === state.seat ? "yourTurn" : "theirTurn");
}

/** The turn, its phase and the die. */
export function TurnTrack() {
  const { t } = useTranslation("punch");
  const { view, sideOf } = usePunch();
  return (
    <section className="op-turn table-status" data-side={sideOf(view.active)}>
      <p>
        <strong>{useTurnTitle()}</strong>
        <span>{t("turnOfLimit", { turn: view.turn, limit: view.turn_limit })}</span>
      </p>
      <Die value={view.die} />
      <ol aria-label={t("phases")}>
        {PHASES.map((phase) => (
          <li key={phase} aria-current={phase === view.phase ? "step" : undefined}>
            {t(`phase.${phase}`)}
          </li>
        ))}
      </ol>
    </section>
  );
}
