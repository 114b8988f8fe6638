/** The imported packs that this profile has used. One has no owner, so its id serves as its token. */
import { writeHeld } from "../storage/holdings";
import { readStored, storedKeys } from "../storage/local";

interface OwnImport {
  version: 1;
  id: string;
  token: string;
  game: string;
  savedAt: number;
}

export function rememberImport(id: string, game: string): void {
  const key = `import.${id}`;
  if (!readStored(key)) writeHeld(key, { version: 1, id, token: id, game, savedAt: Date.now() } satisfies OwnImport);
}

export const latestImport = (game: string): string | undefined =>
  storedKeys("import.")
    .flatMap((key) => readStored<OwnImport>(key) ?? [])
    .filter((each) => each.game === game)
    .sort((a, b) => b.savedAt - a.savedAt)[0]?.id;
