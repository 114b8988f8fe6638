/** A table's WebSocket: pushes come in, moves go out, and a connection that has gone silent is replaced. */
import { ApiError, type MoveApi, noteServerAnswer, type TableApi, tokenToSend } from "./http";
import { unpatched } from "./patches";
import type { Answer, BegunMove, MoveRefusal, PatchedPush, Push } from "./schema";

export type Connection = "connecting" | "open" | "lost" | "noTable" | "badToken" | "removed" | "unplayable" | "crowded";

const FINAL_CLOSES: Record<number, Connection> = {
  4404: "noTable",
  4401: "badToken",
  4403: "removed",
  4422: "unplayable",
  4429: "crowded",
};
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** The server says something at least every three seconds. */
const LATE_HEARTBEAT_MS = 4000;
const LONGEST_SILENCE_MS = 8000;
/** On a slow network, the first push of a long match may take longer than `LONGEST_SILENCE_MS`. */
const LONGEST_CONNECTING_MS = 32_000;

export const socketAddress = (path: string) => `${location.origin.replace(/^http/, "ws")}/api${path}`;

/** All that a seat can ask of its table, over HTTP and over its socket. */
export type SeatApi = TableApi & MoveApi & Pick<TableSocket, "begin">;

interface PendingMove {
  answer: Answer;
  resolve(): void;
  reject(error: unknown): void;
}

export class TableSocket {
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;
  #connectingMs = LONGEST_SILENCE_MS;
  /** By the wall clock, which goes on while a phone sleeps. */
  #heardAt = 0;
  /** The view that the next patch applies to; null until this connection has had a push. */
  #view: unknown = null;
  #decision = -1;
  #pending: PendingMove | undefined;

  constructor(
    readonly id: string,
    readonly token: string | null,
    readonly onPush: (push: Push) => void,
    readonly onConnection: (connection: Connection) => void,
  ) {}

  /** Listens until the returned function is called, and reconnects whenever the connection drops. */
  open(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("online", this.#connect, { signal });
    addEventListener("pageshow", this.#wake, { signal });
    document.addEventListener("visibilitychange", this.#wake, { signal });
    this.#heardAt = Date.now();
    this.#after(0, this.#connect);
    return () => {
      listening.abort();
      this.#close();
    };
  }

  /** Settles when the table has moved on, or the move is refused. A move lost on the way is sent again. */
  readonly answer = (answer: Answer) =>
    new Promise<void>((resolve, reject) => {
      if (answer.decision < this.#decision) return resolve();
      this.#pending?.resolve();
      this.#pending = { answer, resolve, reject };
      if (this.#view !== null) this.#socket?.send(JSON.stringify(answer));
    });

  /** Tells the server of a move's first steps. It is not sent again after a reconnection. */
  readonly begin = (move: BegunMove) => {
    if (this.#view !== null) this.#socket?.send(JSON.stringify(move));
  };

  readonly #connect = () => {
    this.#close();
    const socket = new WebSocket(socketAddress(`/client/tables/${encodeURIComponent(this.id)}/socket`));
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token && tokenToSend(this.token) }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      const final = FINAL_CLOSES[code];
      if (!final) return this.#retry();
      this.#close();
      this.onConnection(final);
    };
    this.#after(this.#connectingMs, () => {
      this.#connectingMs = Math.min(2 * this.#connectingMs, LONGEST_CONNECTING_MS);
      this.#retry();
    });
  };

  #receive(message: PatchedPush | MoveRefusal | Record<never, never>) {
    this.#heardAt = Date.now();
    this.#after(LONGEST_SILENCE_MS, this.#retry);
    if ("table" in message) this.#receivePush(message);
    else if ("problem" in message && [null, this.#pending?.answer.decision].includes(message.decision))
      this.#takePending()?.reject(new ApiError(message.status, message.problem));
  }

  #receivePush(patched: PatchedPush) {
    const isFirst = this.#view === null;
    const push = unpatched(patched, this.#view);
    this.#view = push.table.view;
    this.#decision = push.table.decision;
    this.#retryMs = FIRST_RETRY_MS;
    this.#connectingMs = LONGEST_SILENCE_MS;
    noteServerAnswer();
    this.onConnection("open");
    this.onPush(push);
    const unanswered = this.#pending?.answer;
    if (unanswered && unanswered.decision < this.#decision) this.#takePending()?.resolve();
    else if (unanswered && isFirst) this.#socket?.send(JSON.stringify(unanswered));
  }

  #takePending() {
    const pending = this.#pending;
    this.#pending = undefined;
    return pending;
  }

  readonly #retry = () => {
    this.#close();
    this.onConnection("lost");
    this.#after(this.#retryMs * (0.75 + Math.random() / 2), this.#connect);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  };

  /** Timers stand still while a phone sleeps, and its connection seldom survives that. */
  readonly #wake = () => {
    if (document.hidden || Date.now() - this.#heardAt < LATE_HEARTBEAT_MS) return;
    this.onConnection("lost");
    this.#connect();
  };

  #after(milliseconds: number, work: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, milliseconds);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#view = null;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
