import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Connection, TableSocket } from "./socket";

class FakeSocket {
  static all: FakeSocket[] = [];
  sent: unknown[] = [];
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  constructor() {
    FakeSocket.all.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {}
}

const newest = () => FakeSocket.all.at(-1) as FakeSocket;
const receive = (message: object) => newest().onmessage?.({ data: JSON.stringify(message) });
const push = (decision: number, view: object[] = [{ op: "replace", path: "", value: { turn: 1 } }]) =>
  receive({ scenes: [], table: { decision, view }, log: null, company: null });
const KEEP = { decision: 0, action: "keep" };

let page: EventTarget;
let connection: Connection | undefined;
let views: unknown[];
let table: TableSocket;

beforeEach(() => {
  vi.useFakeTimers();
  page = new EventTarget();
  FakeSocket.all = [];
  views = [];
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://localhost" });
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  const onConnection = (now: Connection) => {
    connection = now;
  };
  table = new TableSocket("id", "token", (each) => views.push(each.table.view), onConnection);
  table.open();
  vi.advanceTimersByTime(0);
  push(0);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a patch gives a new view, and leaves the one before as it was", () => {
  push(0, [{ op: "replace", path: "/turn", value: 2 }]);
  expect(views).toEqual([{ turn: 1 }, { turn: 2 }]);
});

test("heartbeats keep the connection open, and ten seconds without one do not", () => {
  for (let beat = 0; beat < 10; beat++) {
    vi.advanceTimersByTime(3000);
    receive({});
  }
  expect([connection, FakeSocket.all.length]).toEqual(["open", 1]);
  vi.advanceTimersByTime(9999);
  expect([connection, FakeSocket.all.length]).toEqual(["lost", 2]);
});

test("coming back to the page replaces the connection only if it has been silent", () => {
  page.dispatchEvent(new Event("visibilitychange"));
  expect(connection).toBe("open");
  vi.setSystemTime(Date.now() + 60_000);
  page.dispatchEvent(new Event("visibilitychange"));
  expect([connection, FakeSocket.all.length]).toEqual(["lost", 2]);
});

test.each([
  ["is sent again if the server never had it", 0, [KEEP]],
  ["is not sent again if it was made", 1, []],
])("a move on a connection that drops %s", async (_, decision, sentAgain) => {
  const answered = table.answer(KEEP);
  newest().onclose?.({ code: 1006 });
  vi.advanceTimersByTime(1000);
  push(decision);
  expect(newest().sent).toEqual(sentAgain);
  push(1);
  await answered;
});

test.each([0, null])("a move refused for decision %s is rejected with the server's reason", async (decision) => {
  const answered = table.answer(KEEP);
  receive({ decision, status: 422, problem: { message: "No." } });
  await expect(answered).rejects.toMatchObject({ status: 422, message: "No." });
});

test("a table that is gone is not asked for again", () => {
  newest().onclose?.({ code: 4404 });
  vi.advanceTimersByTime(60_000);
  expect([connection, FakeSocket.all.length]).toEqual(["noTable", 1]);
});
