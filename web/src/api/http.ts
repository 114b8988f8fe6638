import i18next from "i18next";
import type {
  Answer,
  Branch,
  Created,
  GameInfo,
  Hint,
  ImportProgress,
  Invitation,
  Joined,
  Mode,
  OpenTable,
  PackReport,
  Pool,
  Preview,
  PreviewRequest,
  Problem,
  RematchOffer,
  RenderedReplay,
  Room,
  SeatRating,
  SeatRequest,
  StagedPart,
  Start,
  TableSetup,
} from "./schema";

const NO_CONTENT = 204;

export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly problem: Problem,
  ) {
    super(problem.message);
  }
}

const offlineProblems = new WeakSet<Problem>();
const answers = new EventTarget();

export const noteServerAnswer = () => answers.dispatchEvent(new Event("answer"));

/** If the problem is that the server did not answer, calls back when it next does. Returns a way to stop waiting. */
export function whenServerAnswers(problem: Problem | null | undefined, callback: () => void): () => void {
  if (problem && offlineProblems.has(problem)) answers.addEventListener("answer", callback, { once: true });
  return () => answers.removeEventListener("answer", callback);
}

/** What to tell the player about a failed request. */
export function problemOf(error: unknown): Problem {
  if (error instanceof ApiError) return error.problem;
  const text = { en: i18next.t("problem.offline", { lng: "en" }), ko: i18next.t("problem.offline", { lng: "ko" }) };
  const problem = { message: String(error), text, rule: null };
  offlineProblems.add(problem);
  return problem;
}

const handles = new Map<string, string>();

/** From now on the handle is sent for the token, so that a page that still has the token stops when its session ends. */
export const replaceToken = (token: string, handle: string) => handles.set(token, handle);
export const tokenToSend = (token: string) => handles.get(token) ?? token;

export async function call<T>(
  path: string,
  token: string | null,
  sent?: object,
  method = sent ? "POST" : "GET",
): Promise<T> {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${tokenToSend(token)}`);
  if (sent) headers.set("Content-Type", "application/json");
  const body = sent instanceof Blob ? sent : JSON.stringify(sent);
  const response = await fetch(`/api${path}`, { method, headers, body });
  const answer = response.status === NO_CONTENT ? null : await response.json();
  if (response.ok) {
    noteServerAnswer();
    return answer;
  }
  // Something between us and the server may answer in a shape of its own.
  throw answer?.text ? new ApiError(response.status, answer) : new Error(`HTTP ${response.status}`);
}

export const checkHealth = () => call<unknown>("/health", null);
export const listModes = () => call<Mode[]>("/client/modes", null);
export function showGame(id: string, pack?: string, alone = false, rated = false) {
  const query = rated ? "?rated=true" : pack ? `?${new URLSearchParams({ pack, alone: String(alone) })}` : "";
  return call<GameInfo>(`/client/games/${id}${query}`, null);
}
/** `key` is any text that nobody else uses. `importProgress` tells under it how far the import has come. */
export function importPack(game: string, files: File[], key: string) {
  const query = new URLSearchParams({ game, key });
  for (const { name, size } of files) {
    query.append("file_name", name);
    query.append("size", String(size));
  }
  return call<Created>(`/client/packs?${query}`, null, new Blob(files));
}
export const importProgress = (key: string) => call<ImportProgress>(`/client/packs/progress?key=${key}`, null);
export const stagePart = (id: string, unstaged: number) =>
  call<StagedPart>(`/client/packs/${id}/stage?unstaged=${unstaged}`, null, {});
export const showPack = (id: string) => call<PackReport>(`/client/packs/${id}`, null);
export const packAddress = (id: string) => `/api/client/packs/${id}/zip`;
export const createTable = (setup: TableSetup) => call<Created>("/client/tables", null, setup);
export const listOpenTables = () => call<OpenTable[]>("/client/tables", null);
export const uploadRecord = (file: Blob) => call<Created>("/client/replays", null, file);

export function replayApi(id: string) {
  const path = `/client/replays/${encodeURIComponent(id)}`;
  return {
    recordAddress: `/api${path}/record`,
    replay: () => call<RenderedReplay>(path, null),
    pictures: () => call<Record<string, string>>(`${path}/pictures`, null),
    branch: (request: Branch) => call<Created>(`${path}/continue`, null, request),
  };
}

export function tableApi(id: string, token: string | null) {
  const path = `/tables/${encodeURIComponent(id)}`;
  const post = <T = null>(route: string, body: object = {}) => call<T>(`/client${path}/${route}`, token, body);
  return {
    cards: () => call<Pool>(`${path}/cards`, token),
    preview: (request: PreviewRequest) => call<Preview>(`${path}/preview`, token, request),
    room: () => call<Room>(`/client${path}/room`, token),
    ratings: () => call<(SeatRating | null)[]>(`/client${path}/ratings`, null),
    invitation: () => call<Invitation>(`/client${path}/invitation`, null),
    sit: (seatRequest: SeatRequest) => post<Joined>("sit", seatRequest),
    change: (seatRequest: SeatRequest) => post("change", seatRequest),
    vacate: (seat: number) => post("vacate", { seat }),
    start: (start: Start) => post("start", start),
    hint: (decision: number) => post<Hint>("hint", { decision }),
    watch: (decision: number, seconds: number) => post("watch", { decision, seconds }),
    askTakeback: (decision: number) => post("takeback", { decision }),
    replyToTakeback: (agrees: boolean) => post("reply", { agrees }),
    concede: () => post("concede"),
    handOver: (seat: number) => post("hand-over", { seat }),
    takeSeatBack: () => post("return"),
    chat: (text: string) => post("chat", { text }),
    signal: (signal: string) => post("signal", { signal }),
    rematch: () => post<Created>("rematch"),
    cancelRematch: () => post("cancel-rematch"),
    rematchOffer: () => call<RematchOffer>(`/client${path}/rematch`, null),
  };
}

export type TableApi = ReturnType<typeof tableApi>;

/** The two requests that making a move needs. */
export interface MoveApi extends Pick<TableApi, "preview"> {
  answer(answer: Answer): Promise<unknown>;
}
