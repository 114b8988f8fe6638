import type { Event } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";

const USUAL_MS: Record<string, number> = { decline: 0, shuffle: 150, draw: 260, over: 300 };
const OTHER_MS = 600;
const READING_MS = 1700;

export function spotlitCard(game: GameModule, event: Event, mine: boolean) {
  const chosen = game.spotlight?.(event, mine);
  if (chosen !== undefined) return chosen;
  return (event.type === "play" && !mine && event.card) || null;
}

/** How long an event stays on screen at normal speed. */
export function durationOf(game: GameModule, event: Event, mine: boolean): number {
  return (
    game.duration?.(event, mine) ?? (spotlitCard(game, event, mine) ? READING_MS : (USUAL_MS[event.type] ?? OTHER_MS))
  );
}
