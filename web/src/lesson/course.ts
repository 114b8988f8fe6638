/** One learner's way through a lesson. The server keeps nothing, so every request brings all the answers so far. */
import { ApiError, call, type MoveApi } from "../api/http";
import type { LessonNote, LessonTable, Pool, Preview, TableSocialState } from "../api/schema";
import { Playback } from "../table/playback";

const UNPROCESSABLE = 422;
const NO_COMPANY: TableSocialState = {
  names: [],
  seated: [],
  in_room: false,
  has_free_seat: false,
  allows_chat: false,
  chat: [],
  may_take_back: false,
  may_concede: false,
  takeback: null,
  abandoned: [],
  rematch: [],
};

/** The answers given in each step so far. They are kept in the tab's history, so that a reload goes on from them. */
type Trail = string[][];

export interface Course {
  api: MoveApi;
  pool: Pool;
  playback: Playback;
  /** By the table's `decision`, which counts the answers. */
  notes: Map<number, LessonNote>;
  /** Goes on from a step that is only read. */
  next(): Promise<unknown>;
}

const keep = (trail: Trail) => history.replaceState({ trail }, "");
const kept = (): Trail => history.state?.trail ?? [[]];

/** Makes the next `openCourse` begin at the start of this step, counted from 1. */
export const turnBackTo = (step: number) => keep([...kept().slice(0, step - 1), []]);

export async function openCourse(game: string): Promise<Course> {
  const path = `/client/lessons/${encodeURIComponent(game)}`;
  const address = location.pathname;
  const playback = new Playback();
  const notes = new Map<number, LessonNote>();
  let trail = kept();

  async function take(steps: string[]) {
    const { note, ...push } = await call<LessonTable>(`${path}/table`, null, { answers: trail.flat(), steps });
    trail = Array.from({ length: note.number }, (_, step) => [
      ...(trail[step] ?? []),
      ...(step === trail.length - 1 ? steps : []),
    ]);
    if (location.pathname === address) keep(trail);
    notes.set(push.table.decision, note);
    playback.receive({ ...push, company: NO_COMPANY });
    return push.table;
  }

  function startAfresh(error: unknown) {
    // The lesson has been rewritten since these answers were given.
    if (!(error instanceof ApiError && error.status === UNPROCESSABLE)) throw error;
    trail = [[]];
    return take([]);
  }

  const [pool] = await Promise.all([call<Pool>(`${path}/cards`, null), take([]).catch(startAfresh)]);
  const api: MoveApi = {
    answer: ({ action, then = [] }) => take([action, ...then]),
    preview: ({ steps = [], attempt }) =>
      call<Preview>(`${path}/preview`, null, { answers: trail.flat(), steps, attempt }),
  };
  return { api, pool, playback, notes, next: () => take(["next"]) };
}
