import { useTranslation } from "react-i18next";
import { useLanguage, useLocal } from "../i18n";
import { usePlayerName, useTable } from "./context";
import { hasDestination, ofCard } from "./draft";

/** Whose move it is in what is being shown, which may be well behind the server. All that names a mover asks here. */
export function useMovers(): number[] {
  const { game, state, view, scene, selection, automatic, lesson } = useTable();
  if (!state.started) return [];
  if (selection.asked && !automatic) return view.waiting;
  if (scene) return [game.moverOf?.(view) ?? view.active];
  // A lesson never waits for the opponent: it has paused to talk.
  if (automatic || lesson) return [view.active];
  return selection.draft.sent && state.seat !== null ? [state.seat] : view.waiting;
}

/** Whose move it is, and what is asked of them. */
export function usePrompt(): { mine: boolean; who: string; what: string } {
  const { t } = useTranslation();
  const local = useLocal();
  const language = useLanguage();
  const playerName = usePlayerName();
  const movers = useMovers();
  const { state, view, scene, selection, automatic, names, live, lesson, practice, isOwnSeat } = useTable();
  const { draft, choices, asked } = selection;

  function question() {
    if (draft.ambiguous) return t("table.pickAction");
    if (draft.confirm) return t("table.confirm", { action: local(draft.confirm.label) });
    if (draft.held === null) return view.prompt ? local(view.prompt.text) : "";
    return t(ofCard(choices, draft.held).some(hasDestination) ? "table.pickDestination" : "table.pickAction");
  }

  function moveOf(seat: number) {
    // "Your move" is kept for when the player can make one.
    if (isOwnSeat && seat === state.seat)
      return t(live || practice || scene ? "table.playing" : lesson ? "table.paused" : "table.youToMove");
    const isNamed = !isOwnSeat || state.players.length > 2 || names[seat];
    return isNamed ? t("table.moveOf", { player: playerName(seat) }) : t("table.theirMove");
  }

  if (asked && !automatic) return { mine: true, who: t("table.yourMove"), what: question() };
  if (live ? state.over : view.over) return { mine: false, who: t("table.over"), what: "" };
  if (!state.started) return { mine: false, who: t("table.waitingForPlayers"), what: "" };
  if (movers.length > 1) {
    const players = new Intl.ListFormat(language).format(movers.map(playerName));
    return { mine: false, who: t("table.waiting"), what: t("table.waitingFor", { players }) };
  }
  const [mover = view.active] = movers;
  const thinking = live && !scene && !automatic && state.seat !== null && mover !== state.seat;
  return { mine: false, who: moveOf(mover), what: thinking ? t("table.thinking") : "" };
}
