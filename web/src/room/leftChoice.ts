/** What was last chosen in a waiting room, so that standing up, reloading or building a deck loses none of it. */
import type { DeckPick } from "../home/setup";
import type { Level } from "../i18n";
import { recall, remember } from "../storage";

const KEY = "room-choices";
const MOST_ROOMS = 10;

interface LeftChoice {
  version: 1;
  table: string;
  pick?: DeckPick;
  level?: Level;
}

const all = () => recall<LeftChoice[]>(KEY) ?? [];

export const leftChoice = (table: string) => all().find((each) => each.table === table);

function leave(table: string, part: Partial<LeftChoice>) {
  const others = all().filter((each) => each.table !== table);
  remember(KEY, [{ ...leftChoice(table), ...part, version: 1, table }, ...others].slice(0, MOST_ROOMS));
}

export const leavePick = (table: string, pick: DeckPick) => leave(table, { pick });
export const leaveLevel = (table: string, level: Level) => leave(table, { level });
