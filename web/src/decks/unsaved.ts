/** Changes to decks that the server does not have yet. Each is under its deck's id, or a slot if it has none. */
import { keysUnder, recall, remember } from "../storage";
import type { Draft } from "./api";

const PREFIX = "unsaved-deck.";
const NEW = "new.";

export interface UnsavedDeck {
  version: 1;
  draft: Draft;
  /** The revision that was edited. */
  revision?: number;
}

export const unsavedDeck = (slot: string) => recall<UnsavedDeck>(PREFIX + slot);
export const keepUnsaved = (slot: string, deck: UnsavedDeck | undefined) => remember(PREFIX + slot, deck);

export const newSlot = () => NEW + crypto.getRandomValues(new Uint32Array(2)).join("");

/** The decks that the server has never had. */
export function neverSaved(): { slot: string; draft: Draft }[] {
  return keysUnder(PREFIX + NEW).flatMap((key) => {
    const slot = key.slice(PREFIX.length);
    const left = unsavedDeck(slot);
    return left ? [{ slot, draft: left.draft }] : [];
  });
}
