/** What a page tells the server so that a clock is fair to its player. */
import { useEffect, useEffectEvent } from "react";
import type { GameModule } from "../catalog/gameModule";
import type { Live } from "./context";
import type { Draft } from "./draft";
import type { Playback } from "./playback";

/** Less than this is not worth a request. */
const SHORTEST_WATCH_MS = 300;

/** The decision for which the player's clock is running, if any. */
const timedDecision = (live: Live | null) =>
  live?.latest.clocks && live.latest.choices.length ? live.latest.decision : null;

/** The server starts a clock at once. This asks it for the time that the scenes before the question still take. */
export function useWatchingTime(live: Live | null, playback: Playback): void {
  const decision = timedDecision(live);
  const api = live?.api;
  useEffect(() => {
    const milliseconds = playback.remaining();
    if (decision === null || milliseconds < SHORTEST_WATCH_MS) return;
    // A failure costs only those seconds, and a lost connection has its own notice.
    api?.watch(decision, milliseconds / 1000).catch(() => undefined);
  }, [api, decision, playback]);
}

/** A move is sent only when it is whole. This keeps the server told of its first steps, in case the time runs out. */
export function useBegunMove(live: Live | null, game: GameModule, { steps }: Draft, online: boolean): void {
  const decision = online && game.finishedAtTimeOut ? timedDecision(live) : null;
  const begun = game.finishedAtTimeOut?.includes(steps[0]?.kind ?? "") ? steps.map(({ action }) => action) : [];
  const note = decision === null ? null : [decision, ...begun].join();
  const tell = useEffectEvent(() => decision !== null && live?.api.begin({ decision, begun }));
  useEffect(() => {
    if (note) tell();
  }, [note]);
}
