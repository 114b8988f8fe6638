import { useTranslation } from "react-i18next";
import { create } from "zustand";
import { type Live, useTable } from "../table/context";
import { Emblem } from "../ui/Emblem";
import "./strings";

/** The decision that a hint was last asked for. A new object asks again. */
export const useHintWish = create<{ wish: { table: string; decision: number } | null }>(() => ({ wish: null }));

/** Asks for a hint; null while there is no choice to make. */
export function useAskForHint({ latest }: Live): (() => void) | null {
  const { selection, automatic } = useTable();
  if (!selection.asked || automatic) return null;
  return () => useHintWish.setState({ wish: { table: latest.id, decision: latest.decision } });
}

export function HintButton({ live }: { live: Live }) {
  const { t } = useTranslation("advice");
  const ask = useAskForHint(live);
  const { seat, teams } = live.latest;
  const side = teams.find((team) => seat !== null && team.includes(seat)) ?? [seat];
  if (seat === null || !live.company.seated.every((person) => side.includes(person))) return null;
  return (
    <button
      type="button"
      className="icon-button"
      data-menu="hint"
      aria-label={t("hint")}
      title={t("hint")}
      disabled={!ask}
      onClick={() => ask?.()}
    >
      <Emblem icon="light-bulb" />
    </button>
  );
}
