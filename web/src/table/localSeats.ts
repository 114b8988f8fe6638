import { type TableApi, tableApi } from "../api/http";
import { savedSeat, tokensOf } from "../storage/seats";

/** Makes a request for each seat on this device. People who share a device agree in person. */
export async function forEachLocalSeat<T>(id: string, request: (api: TableApi) => Promise<T>): Promise<T | undefined> {
  let answer: T | undefined;
  for (const token of tokensOf(savedSeat(id))) answer = await request(tableApi(id, token));
  return answer;
}
