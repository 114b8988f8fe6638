import { type TableApi, tableApi } from "../api/http";
import type { TableState } from "../api/schema";
import { savedSeat, tokensOf } from "../storage/seats";

/** Makes a request for each seat on this device. People who share a device agree in person. */
export async function forEachLocalSeat<T>(id: string, request: (api: TableApi) => Promise<T>): Promise<T | undefined> {
  let answer: T | undefined;
  for (const token of tokensOf(savedSeat(id))) answer = await request(tableApi(id, token));
  return answer;
}

/** The seats on this device that the computer is playing. Whoever holds the device can take any of them back. */
export function localStandIns({ id, seat, players }: TableState) {
  const saved = savedSeat(id);
  const tokens = saved?.shared ?? (saved && seat !== null ? { [seat]: saved.token } : {});
  return Object.entries(tokens)
    .map(([each, token]) => ({ seat: Number(each), takeBack: tableApi(id, token).takeSeatBack }))
    .filter((each) => players[each.seat] !== "human");
}
