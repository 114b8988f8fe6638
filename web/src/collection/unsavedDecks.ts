/** Changes to decks that the server does not have yet. Each is under its deck's id, or a slot if it has none. */
import { readStored, storedKeys, writeStored } from "../storage/local";
import type { Draft } from "./deckApi";

const PREFIX = "unsaved-deck.";
const NEW = "new.";

export interface UnsavedDeck {
  version: 1;
  draft: Draft;
  /** The revision that was edited. */
  revision?: number;
}

export const unsavedDeck = (slot: string) => readStored<UnsavedDeck>(PREFIX + slot);
export const storeUnsaved = (slot: string, deck: UnsavedDeck | undefined) => writeStored(PREFIX + slot, deck);

export const newSlot = () => NEW + crypto.getRandomValues(new Uint32Array(2)).join("");

/** The decks that the server has never had. */
export function neverSaved(): { slot: string; draft: Draft }[] {
  return storedKeys(PREFIX + NEW).flatMap((key) => {
    const slot = key.slice(PREFIX.length);
    const backup = unsavedDeck(slot);
    return backup ? [{ slot, draft: backup.draft }] : [];
  });
}
