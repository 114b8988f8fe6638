/** A puzzle or a retry in progress. The server keeps nothing, so every request brings the trail of all moves so far. */
import { call, type MoveApi } from "../api/http";
import type { PracticeTable, Preview } from "../api/schema";
import { NO_SOCIAL_STATE } from "../lesson/session";
import { Playback } from "../table/playback";

export type Trail = PracticeTable["trail"];

export interface Session {
  api: MoveApi;
  playback: Playback;
  trail(): Trail;
  /** Asks for the computer's further moves. */
  goOn(): Promise<unknown>;
}

interface Source {
  path: string;
  /** Sent with every request. */
  fixed?: object;
  /** Sent with the first. */
  opening?: object;
  trail?: Trail;
  onTrail?(trail: Trail): void;
}

export async function openSession({ path, fixed, opening, trail = [], onTrail }: Source): Promise<Session> {
  const playback = new Playback();

  async function send(steps: string[], more?: object) {
    const answer = await call<PracticeTable>(`${path}/table`, null, { ...fixed, ...more, trail, steps });
    trail = answer.trail;
    onTrail?.(trail);
    playback.receive({ ...answer, company: NO_SOCIAL_STATE });
    return answer.table;
  }

  await send([], opening);
  const api: MoveApi = {
    answer: ({ action, then = [] }) => send([action, ...then]),
    preview: ({ steps = [], attempt }) => call<Preview>(`${path}/preview`, null, { ...fixed, trail, steps, attempt }),
  };
  return { api, playback, trail: () => trail, goOn: () => send([]) };
}
