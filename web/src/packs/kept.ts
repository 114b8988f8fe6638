/** The packs that this browser may change. Each has its own key, so that two tabs cannot overwrite each other's. */
import { describeDeck, keptDecks } from "../decks/kept";
import type { Setup } from "../home/setup";
import { keysUnder, recall, remember } from "../storage";

export interface KeptPack {
  version: 1;
  id: string;
  token: string;
  /** The id of the game that its cards are for. */
  game: string;
  name: string;
  /** How many it has. */
  cards: number;
  savedAt: number;
}

export const keptPack = (id: string) => recall<KeptPack>(`pack.${id}`);

/** The set-up forms that had it go back to the built-in cards. */
export function forgetPack(id: string): void {
  remember(`pack.${id}`, undefined);
  remember(`unsaved-pack.${id}`, undefined);
  for (const deck of keptDecks()) if (deck.pack === id) describeDeck(deck.id, { packIsGone: true });
  for (const key of keysUnder("setup.")) {
    const setup = recall<Setup>(key);
    if (setup?.pack === id) remember(key, { ...setup, pack: setup.imported, cards: "builtIn" } satisfies Setup);
  }
}

export function keepPack({ id, token, game, name, cards }: Omit<KeptPack, "version" | "savedAt">): void {
  remember(`pack.${id}`, { version: 1, id, token, game, name, cards, savedAt: Date.now() } satisfies KeptPack);
}

/** The latest first. `game` is a mode's `pack_game`. */
export function keptPacks(game?: string): KeptPack[] {
  return keysUnder("pack.")
    .flatMap((key) => recall<KeptPack>(key) ?? [])
    .filter((pack) => pack.token && pack.game && (!game || pack.game === game))
    .sort((a, b) => b.savedAt - a.savedAt);
}
