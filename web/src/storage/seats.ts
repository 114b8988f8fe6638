/** The seats that this browser and its profile hold. Each table has its own key, so that two tabs cannot overwrite each other's. */
import { createTable, tableApi } from "../api/http";
import type { SeatRequest, TableSetup, Text } from "../api/schema";
import { writeHeld } from "./holdings";
import { readStored, storedKeys, writeStored } from "./local";
import { ensureProfile, useProfile } from "./profile";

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
  /** True when `request` is incomplete, so that it cannot set up the same match again. */
  borrowed?: boolean;
  /** For a match opened by “Try it”: a note on where the card is, and the address of its workshop page. */
  trial?: { note: Text; back: string };
  /** The id of its rematch, once this browser has a seat there. */
  rematch?: string;
}

export const savedSeat = (id: string) => readStored<SavedSeat>(`table.${id}`);
export const forgetSeat = (id: string) => writeHeld(`table.${id}`, undefined);
export const saveSeat = (seat: SavedSeat) => writeHeld(`table.${seat.id}`, seat);

export function saveNewSeat(seat: Omit<SavedSeat, "startedAt" | "version">): void {
  saveSeat({ ...seat, startedAt: Date.now(), version: 2 });
}

export function updateSeat(id: string, update: Partial<SavedSeat>): void {
  const seat = savedSeat(id);
  if (seat) saveSeat({ ...seat, ...update, version: 2 });
}

/** The seats at a finished table hold at its rematch too. */
export function saveRematchSeat(finished: string, id: string): void {
  const seat = savedSeat(finished);
  if (!seat) return;
  const { token, request, shared } = seat;
  if (!savedSeat(id)) saveNewSeat({ id, token, request, shared, borrowed: true });
  updateSeat(finished, { rematch: id });
}

/** The token that this browser had at a table from which the host has removed it. */
export const removedToken = (id: string) => readStored<string>(`removed.${id}`) ?? null;
export const saveRemoval = (id: string, token: string) => writeStored(`removed.${id}`, token);

export function savedSeats(finished: boolean): SavedSeat[] {
  return storedKeys("table.")
    .flatMap((key) => readStored<SavedSeat>(key) ?? [])
    .filter((seat) => seat.token && seat.request && Boolean(seat.finished) === finished)
    .sort((a, b) => b.startedAt - a.startedAt);
}

/** Every token that this browser has for a table. */
export const tokensOf = (seat?: SavedSeat) => (seat ? Object.values(seat.shared ?? [seat.token]) : []);

export const savedNickname = () => readStored<string>("nickname") || useProfile.getState().profile?.name || "";
export const saveNickname = (name: string) => writeStored("nickname", name);

/** Makes a table, seats those who play on this device, and gives its id. */
export async function openTable(request: TableSetup, seatRequests: SeatRequest[] = [{}]): Promise<string> {
  if (request.rated) await ensureProfile();
  const { id } = await createTable(request);
  const tokens: Record<number, string> = {};
  for (const seatRequest of seatRequests) {
    const { seat, token } = await tableApi(id, null).sit(seatRequest);
    tokens[seat] = token;
  }
  const [token, another] = Object.values(tokens);
  if (token) saveNewSeat({ id, token, request, shared: another ? tokens : undefined });
  return id;
}
