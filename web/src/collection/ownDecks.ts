/** The decks that this profile may change. Each has its own key, so that two tabs cannot overwrite each other's. */
import type { Text } from "../api/schema";
import { gameEntry } from "../catalog/registry";
import { writeHeld } from "../storage/holdings";
import { readStored, storedKeys } from "../storage/local";
import { storeUnsaved } from "./unsavedDecks";

const MOST_OFFERED = 200;

/** What lists show of a deck, as it was when last opened. */
export interface DeckSummary {
  title: Text;
  icon: string;
  legal: boolean;
  pack: string | null;
  packIsGone: boolean;
}

export interface OwnDeck extends Partial<DeckSummary> {
  version: 1;
  id: string;
  token: string;
  game: string;
  savedAt: number;
  /** Whether it joins its pack, if that is this browser's. A deck stored without this is private. */
  inPack?: boolean;
}

export const ownDeck = (id: string) => readStored<OwnDeck>(`deck.${id}`);

export function forgetDeck(id: string): void {
  writeHeld(`deck.${id}`, undefined);
  storeUnsaved(id, undefined);
}

export function storeOwnDeck(
  { id, token }: { id: string; token: string },
  game: string,
  summary?: Partial<OwnDeck>,
): void {
  writeHeld(`deck.${id}`, { ...ownDeck(id), version: 1, id, token, game, savedAt: Date.now(), ...summary });
}

export function updateOwnDeck(id: string, summary: Partial<OwnDeck>): void {
  const own = ownDeck(id);
  if (own) writeHeld(`deck.${id}`, { ...own, ...summary });
}

/** This browser's decks, the latest first. With a game id, only those of its family. */
export function ownDecks(game?: string): OwnDeck[] {
  return storedKeys("deck.")
    .flatMap((key) => readStored<OwnDeck>(key) ?? [])
    .filter((deck) => deck.token && deck.game && (!game || gameEntry(deck.game) === gameEntry(game)))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const ownDeckIds = (game: string) =>
  ownDecks(game)
    .slice(0, MOST_OFFERED)
    .map(({ id }) => id);

export const ownDecksForPack = (pack: string, game: string) =>
  ownDecks(game)
    .filter((deck) => deck.inPack && deck.pack === pack)
    .slice(0, MOST_OFFERED);
