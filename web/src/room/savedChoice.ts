/** What was last chosen in a waiting room, so that standing up, reloading or building a deck loses none of it. */

import type { Level } from "../i18n";
import type { DeckPick } from "../setup/setup";
import { readStored, writeStored } from "../storage/local";

const KEY = "room-choices";
const MOST_ROOMS = 10;

interface SavedChoice {
  version: 1;
  table: string;
  pick?: DeckPick;
  level?: Level;
}

const all = () => readStored<SavedChoice[]>(KEY) ?? [];

export const savedChoice = (table: string) => all().find((each) => each.table === table);

function save(table: string, part: Partial<SavedChoice>) {
  const others = all().filter((each) => each.table !== table);
  writeStored(KEY, [{ ...savedChoice(table), ...part, version: 1, table }, ...others].slice(0, MOST_ROOMS));
}

export const savePick = (table: string, pick: DeckPick) => save(table, { pick });
export const saveLevel = (table: string, level: Level) => save(table, { level });
