/** When the table stops to ask for a response on the opponent's turn, and when it declines by itself. */
import { useEffect, useState } from "react";
import { create } from "zustand";
import type { Choice, PunchView } from "../../api/schema";
import { setting } from "../../storage/settings";

export const ASKING = ["key", "always", "never"] as const;
export const useAsking = setting("one-punch.asking", ASKING, "key");

const KEY_WINDOWS = ["attack", "end"];
/** About as long as a person takes to decide. */
const SHORTEST_BLUFF_MS = 600;
const BLUFF_SPREAD_MS = 2400;

/** A hold waits until there is something to respond with, and is then in use until the player declines. */
export const useHold = create<"off" | "waiting" | "inUse">(() => "off");
export const releaseHold = () => useHold.setState("off");
export const toggleHold = () => useHold.setState((hold) => (hold === "off" ? "waiting" : "off"));

/** Whether a person is at the other side, and could read a hand from how long a decline took. */
export const useHasHumanOpponent = create<boolean>(() => false);

export function useAutoDecline(view: PunchView, choices: Choice[]): Choice | null | undefined {
  const asking = useAsking();
  const hold = useHold();
  const watched = useHasHumanOpponent();
  const decline = view.prompt?.kind === "respond" ? choices.find((choice) => choice.kind === "decline") : undefined;
  const forced = choices.every((choice) => choice === decline || view.aimless.includes(choice.action));
  const wanted = hold !== "off" || asking === "always" || (asking === "key" && KEY_WINDOWS.includes(view.window ?? ""));
  const bluffing = useBluff(decline && forced && wanted && watched ? view : null);

  useEffect(() => {
    if (decline && !forced && hold === "waiting") useHold.setState("inUse");
    if (decline && forced && hold === "inUse") releaseHold();
  }, [decline, forced, hold]);

  if (!decline) return undefined;
  return bluffing || (wanted && !forced) ? null : decline;
}

/** True for a random while after each new `moment`. */
function useBluff(moment: PunchView | null): boolean {
  const [past, setPast] = useState<PunchView | null>(null);
  useEffect(() => {
    if (!moment) return;
    const timer = setTimeout(() => setPast(moment), SHORTEST_BLUFF_MS + Math.random() * BLUFF_SPREAD_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  return moment !== null && moment !== past;
}
