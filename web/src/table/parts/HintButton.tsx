import { useTranslation } from "react-i18next";
import { create } from "zustand";
import { Emblem } from "../../ui/Emblem";
import { type Live, useTable } from "../context";

/** The decision that a hint was last asked for. A new object asks again. */
export const useHintRequest = create<{ request: { table: string; decision: number } | null }>(() => ({
  request: null,
}));

/** Asks for a hint; null while there is no choice to make. */
export function useAskForHint({ latest }: Live): (() => void) | null {
  const { selection, automatic } = useTable();
  if (!selection.asked || automatic) return null;
  return () => useHintRequest.setState({ request: { table: latest.id, decision: latest.decision } });
}

export function HintButton({ live }: { live: Live }) {
  const { t } = useTranslation();
  const ask = useAskForHint(live);
  const { seat, teams } = live.latest;
  const side = teams.find((team) => seat !== null && team.includes(seat)) ?? [seat];
  if (seat === null || live.social.stakes || !live.social.seated.every((person) => side.includes(person))) return null;
  return (
    <button
      type="button"
      className="icon-button"
      data-menu="hint"
      aria-label={t("table.hint")}
      title={t("table.hint")}
      disabled={!ask}
      onClick={() => ask?.()}
    >
      <Emblem icon="light-bulb" />
    </button>
  );
}
