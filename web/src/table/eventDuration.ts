import type { Event } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";

const USUAL_MS: Record<string, number> = { decline: 0, shuffle: 150, draw: 260, over: 300, roll: 1100 };
const OTHER_MS = 600;
const READING_MS = 1700;
const LOOKING_MS = 3000;

export function spotlitCard(game: GameModule, event: Event, mine: boolean) {
  if (event.type === "reveal") return event.card ?? null;
  const chosen = game.spotlight?.(event, mine);
  if (chosen !== undefined) return chosen;
  return (event.type === "play" && !mine && event.card) || null;
}

/** How long an event stays on screen at normal speed. */
export function durationOf(game: GameModule, event: Event, mine: boolean): number {
  if (event.type === "look" && mine && event.card) return LOOKING_MS;
  return (
    game.duration?.(event, mine) ?? (spotlitCard(game, event, mine) ? READING_MS : (USUAL_MS[event.type] ?? OTHER_MS))
  );
}
