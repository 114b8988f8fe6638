/** The decks that this browser may change. Each has its own key, so that two tabs cannot overwrite each other's. */
import type { Text } from "../api/schema";
import { gameEntry } from "../games/registry";
import { keysUnder, recall, remember } from "../storage";

const MOST_OFFERED = 200;

/** What lists show of a deck, as it was when last opened. */
export interface DeckSummary {
  title: Text;
  icon: string;
  legal: boolean;
}

export interface KeptDeck extends Partial<DeckSummary> {
  version: 1;
  id: string;
  token: string;
  game: string;
  savedAt: number;
}

export const keptDeck = (id: string) => recall<KeptDeck>(`deck.${id}`);
export const forgetDeck = (id: string) => remember(`deck.${id}`, undefined);

export function keepDeck({ id, token }: { id: string; token: string }, game: string, summary?: DeckSummary): void {
  remember(`deck.${id}`, { ...keptDeck(id), version: 1, id, token, game, savedAt: Date.now(), ...summary });
}

export function describeDeck(id: string, summary: DeckSummary): void {
  const kept = keptDeck(id);
  if (kept) remember(`deck.${id}`, { ...kept, ...summary });
}

/** The latest first. With a game id, those of its family. */
export function keptDecks(game?: string): KeptDeck[] {
  return keysUnder("deck.")
    .flatMap((key) => recall<KeptDeck>(key) ?? [])
    .filter((deck) => deck.token && deck.game && (!game || gameEntry(deck.game) === gameEntry(game)))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const keptIds = (game: string) =>
  keptDecks(game)
    .slice(0, MOST_OFFERED)
    .map(({ id }) => id);
