/** Making a pack that this browser may change. Each gives its id. */
import { ApiError } from "../api/http";
import type { PackKey, SavedPack } from "../api/schema";
import { copyPack, gatherDecks, savePack } from "../packs/api";
import { keepPack } from "../packs/kept";
import type { Parts } from "./openPack";

const GONE = 404;

type Content = Pick<SavedPack, "game" | "name" | "rows">;

export function keep({ id, token }: Pick<PackKey, "id" | "token">, { game, name, rows }: Content): string {
  keepPack({ id, token, game, name, cards: rows.length });
  return id;
}

export async function keepNew(content: Content): Promise<string> {
  return keep(await savePack(content), content);
}

/** With the pictures and deck lists of the pack `id`, unless that has been deleted. */
export async function keepCopy({ id, game, name, rows }: Content & { id: string }, parts?: Parts): Promise<string> {
  const content = { game, name, rows };
  try {
    await gatherDecks(id);
    return keep(await copyPack(id, { ...parts, name, rows }), content);
  } catch (error) {
    if (error instanceof ApiError && error.status === GONE) return keepNew(content);
    throw error;
  }
}
