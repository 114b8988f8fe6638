/** The decks that this browser may change. Each has its own key, so that two tabs cannot overwrite each other's. */
import type { Text } from "../api/schema";
import { gameEntry } from "../games/registry";
import { keysUnder, recall, remember } from "../storage";
import { keepUnsaved } from "./unsaved";

const MOST_OFFERED = 200;

/** What lists show of a deck, as it was when last opened. */
export interface DeckSummary {
  title: Text;
  icon: string;
  legal: boolean;
  pack: string | null;
  packIsGone: boolean;
}

export interface KeptDeck extends Partial<DeckSummary> {
  version: 1;
  id: string;
  token: string;
  game: string;
  savedAt: number;
  /** Whether its owner keeps it out of their own pack, for which it was built. */
  heldBack?: boolean;
}

export const keptDeck = (id: string) => recall<KeptDeck>(`deck.${id}`);

export function forgetDeck(id: string): void {
  remember(`deck.${id}`, undefined);
  keepUnsaved(id, undefined);
}

export function keepDeck(
  { id, token }: { id: string; token: string },
  game: string,
  summary?: Partial<KeptDeck>,
): void {
  remember(`deck.${id}`, { ...keptDeck(id), version: 1, id, token, game, savedAt: Date.now(), ...summary });
}

export function describeDeck(id: string, summary: Partial<KeptDeck>): void {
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

/** Those that may belong to a pack. Of a deck that an earlier release kept, only the server knows the pack. */
export const keptFor = (pack: string, game: string) =>
  keptDecks(game)
    .filter((deck) => !deck.heldBack && (deck.pack === undefined || deck.pack === pack))
    .slice(0, MOST_OFFERED);
