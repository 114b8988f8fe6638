/** The seats that this browser holds. Each table has its own key, so that two tabs cannot overwrite each other's. */
import { createTable, tableApi } from "./api/http";
import type { Sitting, TableSetup, Text } from "./api/schema";
import { keysUnder, recall, remember } from "./storage";

export type Outcome = "won" | "lost" | "drawn";

/** Version 1 has no `version`, and none of the members after it. */
export interface SavedSeat {
  id: string;
  token: string;
  /** What made the table; for a guest, just its game and players. */
  request: TableSetup;
  startedAt: number;
  finished?: boolean;
  version?: 2;
  /** Every token by its seat, when several people share this device. */
  shared?: Record<number, string>;
  /** The other people's nicknames. */
  others?: string[];
  seat?: number;
  outcome?: Outcome;
  /** Whether `request` would not deal such a match again. */
  borrowed?: boolean;
  /** Of a match that tries a card: where that card is, and the address of its page in the workshop. */
  trial?: { note: Text; back: string };
}

export const savedSeat = (id: string) => recall<SavedSeat>(`table.${id}`);
export const forgetSeat = (id: string) => remember(`table.${id}`, undefined);
export const saveSeat = (seat: SavedSeat) => remember(`table.${seat.id}`, seat);

export function saveNewSeat(seat: Omit<SavedSeat, "startedAt" | "version">): void {
  saveSeat({ ...seat, startedAt: Date.now(), version: 2 });
}

export function amendSeat(id: string, news: Partial<SavedSeat>): void {
  const seat = savedSeat(id);
  if (seat) saveSeat({ ...seat, ...news, version: 2 });
}

export function savedSeats(finished: boolean): SavedSeat[] {
  return keysUnder("table.")
    .flatMap((key) => recall<SavedSeat>(key) ?? [])
    .filter((seat) => seat.token && seat.request && Boolean(seat.finished) === finished)
    .sort((a, b) => b.startedAt - a.startedAt);
}

/** Every token that this browser has for a table. */
export const tokensOf = (seat?: SavedSeat) => (seat ? Object.values(seat.shared ?? [seat.token]) : []);

export const savedNickname = () => recall<string>("nickname") ?? "";
export const saveNickname = (name: string) => remember("nickname", name);

/** Makes a table, seats those who play on this device, and gives its id. */
export async function openTable(request: TableSetup, sittings: Sitting[] = [{}]): Promise<string> {
  const { id } = await createTable(request);
  const tokens: Record<number, string> = {};
  for (const sitting of sittings) {
    const { seat, token } = await tableApi(id, null).sit(sitting);
    tokens[seat] = token;
  }
  const [token, another] = Object.values(tokens);
  if (token) saveNewSeat({ id, token, request, shared: another ? tokens : undefined });
  return id;
}
