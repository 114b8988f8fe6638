/** The games that the client can draw. `app/games.ts` fills the list, so that nothing else imports a game's folder. */
import type { GameEntry } from "./gameModule";

const entries: GameEntry[] = [];

export const GAMES: readonly GameEntry[] = entries;

export function registerGames(games: GameEntry[]): void {
  entries.splice(0, entries.length, ...games);
}

/** The entry of a game's family. The id of an edition or mode begins with its family's. */
export const gameEntry = (id: string) => GAMES.find((game) => `${id}-`.startsWith(`${game.id}-`));
