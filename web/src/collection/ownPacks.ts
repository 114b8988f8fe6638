/** The packs that this profile may change. Each has its own key, so that two tabs cannot overwrite each other's. */
import { writeHeld } from "../storage/holdings";
import { readStored, storedKeys } from "../storage/local";

export interface OwnPack {
  version: 1;
  id: string;
  token: string;
  /** The id of the game that its cards are for. */
  game: string;
  name: string;
  /** The number of cards. */
  cards: number;
  savedAt: number;
}

export const ownPack = (id: string) => readStored<OwnPack>(`pack.${id}`);

export const forgetOwnPack = (id: string) => writeHeld(`pack.${id}`, undefined);

export function storeOwnPack({ id, token, game, name, cards }: Omit<OwnPack, "version" | "savedAt">): void {
  writeHeld(`pack.${id}`, { version: 1, id, token, game, name, cards, savedAt: Date.now() } satisfies OwnPack);
}

/** This browser's packs, the latest first. `game` is a mode's `pack_game`. */
export function ownPacks(game?: string): OwnPack[] {
  return storedKeys("pack.")
    .flatMap((key) => readStored<OwnPack>(key) ?? [])
    .filter((pack) => pack.token && pack.game && (!game || pack.game === game))
    .sort((a, b) => b.savedAt - a.savedAt);
}
