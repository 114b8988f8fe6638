/** Creating, copying and forgetting this browser's packs. A function that creates one returns its id. */
import { ApiError } from "../api/http";
import type { PackKey, SavedPack } from "../api/schema";
import { ownDecks, updateOwnDeck } from "../collection/ownDecks";
import { forgetOwnPack, storeOwnPack } from "../collection/ownPacks";
import { addOwnDecksToPack, copyPack, savePack } from "../collection/packApi";
import { removePackFromSetups } from "../setup/setup";
import { forgetUnsavedPack, type Parts } from "./openPack";

const GONE = 404;

type Content = Pick<SavedPack, "game" | "name" | "rows">;

export function registerPack({ id, token }: Pick<PackKey, "id" | "token">, { game, name, rows }: Content): string {
  storeOwnPack({ id, token, game, name, cards: rows.length });
  return id;
}

export async function createPack(content: Content): Promise<string> {
  return registerPack(await savePack(content), content);
}

/** With the pictures and deck lists of the pack `id`, unless that has been deleted. */
export async function createCopy({ id, game, name, rows }: Content & { id: string }, parts?: Parts): Promise<string> {
  const content = { game, name, rows };
  try {
    await addOwnDecksToPack(id);
    return registerPack(await copyPack(id, { ...parts, name, rows }), content);
  } catch (error) {
    if (error instanceof ApiError && error.status === GONE) return createPack(content);
    throw error;
  }
}

/** Removes a deleted pack from the browser's storage, and marks the decks that were built for it. */
export function forgetPack(id: string): void {
  forgetOwnPack(id);
  forgetUnsavedPack(id);
  for (const deck of ownDecks()) if (deck.pack === id) updateOwnDeck(deck.id, { packIsGone: true });
  removePackFromSetups(id);
}
