/** A lesson in progress. The server keeps nothing, so every request brings all the answers so far. */
import { ApiError, call, type MoveApi } from "../api/http";
import type { LessonNote, LessonTable, Pool, Preview, TableSocialState } from "../api/schema";
import { Playback } from "../table/playback";

const UNPROCESSABLE = 422;
export const NO_SOCIAL_STATE: TableSocialState = {
  names: [],
  seated: [],
  in_room: false,
  has_free_seat: false,
  allows_chat: false,
  chat: [],
  may_take_back: false,
  may_concede: false,
  takeback: null,
  last_takeback: null,
  is_restored: false,
  may_signal: false,
  signals: [],
  abandoned: [],
  rematch: [],
  rematch_table: null,
};

/** The answers given in each step so far. They are kept in the tab's history, so that a reload goes on from them. */
type StepAnswers = string[][];

export interface LessonSession {
  api: MoveApi;
  pool: Pool;
  playback: Playback;
  /** The lesson's notes, keyed by the table's `decision`, which counts the answers. */
  notes: Map<number, LessonNote>;
  /** Goes on from a step that is only read. */
  next(): Promise<unknown>;
}

const saveAnswers = (answersByStep: StepAnswers) => history.replaceState({ trail: answersByStep }, "");
const savedAnswers = (): StepAnswers => history.state?.trail ?? [[]];

/** Makes the next `openLesson` begin at the start of this step, counted from 1. */
export const rewindTo = (step: number) => saveAnswers([...savedAnswers().slice(0, step - 1), []]);

export async function openLesson(game: string): Promise<LessonSession> {
  const path = `/client/lessons/${encodeURIComponent(game)}`;
  const address = location.pathname;
  const playback = new Playback();
  const notes = new Map<number, LessonNote>();
  let answersByStep = savedAnswers();

  async function sendSteps(steps: string[]) {
    const { note, ...push } = await call<LessonTable>(`${path}/table`, null, { answers: answersByStep.flat(), steps });
    answersByStep = Array.from({ length: note.number }, (_, step) => [
      ...(answersByStep[step] ?? []),
      ...(step === answersByStep.length - 1 ? steps : []),
    ]);
    if (location.pathname === address) saveAnswers(answersByStep);
    notes.set(push.table.decision, note);
    playback.receive({ ...push, company: NO_SOCIAL_STATE });
    return push.table;
  }

  function startAfresh(error: unknown) {
    // The lesson has been rewritten since these answers were given.
    if (!(error instanceof ApiError && error.status === UNPROCESSABLE)) throw error;
    answersByStep = [[]];
    return sendSteps([]);
  }

  const [pool] = await Promise.all([call<Pool>(`${path}/cards`, null), sendSteps([]).catch(startAfresh)]);
  const api: MoveApi = {
    answer: ({ action, then = [] }) => sendSteps([action, ...then]),
    preview: ({ steps = [], attempt }) =>
      call<Preview>(`${path}/preview`, null, { answers: answersByStep.flat(), steps, attempt }),
  };
  return { api, pool, playback, notes, next: () => sendSteps(["next"]) };
}
