import { useTranslation } from "react-i18next";
import { useLanguage, useLocal } from "../i18n";
import { usePlayerName, useTable } from "./context";
import { hasDestination, ofCard } from "./draft";

/** Whose move it is, and what is asked of them. */
export function usePrompt(): { mine: boolean; who: string; what: string } {
  const { t } = useTranslation();
  const local = useLocal();
  const language = useLanguage();
  const playerName = usePlayerName();
  const { state, view, scene, selection, automatic, names, live, lesson } = useTable();
  const { draft, choices, asked } = selection;

  function question() {
    if (draft.ambiguous) return t("table.pickAction");
    if (draft.confirm) return t("table.confirm", { action: local(draft.confirm.label) });
    if (draft.held === null) return view.prompt ? local(view.prompt.text) : "";
    return t(ofCard(choices, draft.held).some(hasDestination) ? "table.pickDestination" : "table.pickAction");
  }

  const moveOf = (seat: number) =>
    !(live || lesson) || (seat !== state.seat && (state.seat === null || state.players.length > 2 || names[seat]))
      ? t("table.moveOf", { player: playerName(seat) })
      : t(seat === state.seat ? "table.yourMove" : "table.theirMove");

  if (asked && !automatic) return { mine: true, who: t("table.yourMove"), what: question() };
  if (live ? state.over : view.over) return { mine: false, who: t("table.over"), what: "" };
  if (!state.started) return { mine: false, who: t("table.waitingForPlayers"), what: "" };
  // A lesson never waits for the opponent: it has paused to talk.
  const between = scene !== null || automatic || draft.sent || lesson;
  if (!between && view.waiting.length > 1) {
    const players = new Intl.ListFormat(language).format(view.waiting.map(playerName));
    return { mine: false, who: t("table.waiting"), what: t("table.waitingFor", { players }) };
  }
  const mover = (between && "active" in view ? view.active : view.waiting[0]) ?? 0;
  const thinking = live && !between && state.seat !== null && mover !== state.seat;
  return { mine: false, who: moveOf(mover), what: thinking ? t("table.thinking") : "" };
}
