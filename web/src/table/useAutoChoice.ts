import { useEffect, useEffectEvent } from "react";
import type { AnyView, GameModule } from "../catalog/gameModule";
import { tempoNow } from "../storage/settings";
import type { Selection } from "./useSelection";

const SHORTEST_MS = 200;
const SPREAD_MS = 500;

const useNoPolicy = () => undefined;

/** Makes the choices that need no thought. The pause is random, so that its length tells the opponent nothing. */
export function useAutoChoice(game: GameModule, view: AnyView, selection: Selection, enabled: boolean): boolean {
  const { choices, draft, busy, problem } = selection;
  const usePolicy = game.useAutoChoice ?? useNoPolicy;
  const wished = usePolicy(view, choices);
  const lone = choices.length === 1 && choices[0]?.kind === "decline" ? choices[0] : null;
  const choice = wished === undefined ? lone : wished;
  // After a failure the button is left to the player, so that a refused answer is not sent for ever.
  const due =
    choice && enabled && !problem && draft.held === null
      ? `${draft.decision} ${draft.steps.length} ${choice.action}`
      : null;
  const choose = useEffectEvent(() => choice && selection.choose(choice));

  useEffect(() => {
    if (!due || busy) return;
    const timer = setTimeout(choose, (SHORTEST_MS + Math.random() * SPREAD_MS) * tempoNow());
    return () => clearTimeout(timer);
  }, [due, busy]);

  return due !== null;
}
