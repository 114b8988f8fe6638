// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from "vitest";
import type { HoldingInfo, Synced, SyncRequest } from "../api/schema";

const SEAT = { id: "t1", token: "secret", request: { game: "gwent", players: ["human", "easy"] }, startedAt: 1 };

/** A fresh page, whose server adopts every token and answers as `server` says. */
async function open(server: { id: string | null; isSettled?: boolean; isDown?: boolean; holdings?: HoldingInfo[] }) {
  vi.resetModules();
  const sent: SyncRequest[] = [];
  vi.stubGlobal("fetch", async (_: string, { body }: { body: string }) => {
    if (server.isDown) throw new TypeError("offline");
    const request: SyncRequest = JSON.parse(body);
    sent.push(request);
    const echoed = (request.changes ?? []).map((change) => ({
      ...change,
      tokens: change.tokens.map((token) => `profile:${token.replace("profile:", "")}`),
      outcome: null,
    }));
    const answer: Synced = {
      profile: server.id ? { id: server.id, name: null, created: 0, has_password: false, ratings: {} } : null,
      holdings: server.id ? [...(server.holdings ?? []), ...echoed] : [],
      since: sent.length,
      has_more: false,
      is_settled: server.isSettled ?? true,
    };
    return Response.json(answer);
  });
  return { sent, ...(await import("./profile")), ...(await import("./seats")) };
}

beforeEach(() => localStorage.clear());

test("tokens give way to handles only once the profile has settled, and are never in a note", async () => {
  const server = { id: "p1", isSettled: false };
  const page = await open(server);
  page.saveSeat({ ...SEAT, shared: { 0: "secret", 2: "other" } });
  await page.syncProfile();
  expect(page.savedSeat("t1")?.token).toBe("secret");
  server.isSettled = true;
  page.updateSeat("t1", { finished: true });
  await page.syncProfile();
  expect(page.savedSeat("t1")).toMatchObject({ token: "profile:secret", shared: { 2: "profile:other" } });
  expect(page.sent.flatMap(({ changes = [] }) => changes.map(({ note }) => note)).join()).not.toMatch(/secret|other/);
});

test("a change that could not be sent outlasts a reload, and wins over the profile's older note", async () => {
  const offline = await open({ id: "p1", isDown: true });
  offline.saveSeat({ ...SEAT, finished: true });
  await expect(offline.syncProfile()).rejects.toThrow();
  const older = { kind: "table", id: "t1", tokens: ["profile:secret"], note: JSON.stringify(SEAT), outcome: null };
  const page = await open({ id: "p1", holdings: [older as HoldingInfo] });
  await page.syncProfile();
  expect(page.savedSeat("t1")).toMatchObject({ finished: true, token: "profile:secret" });
});

test("a browser whose session has ended forgets the profile's things, and keeps tokens that are its own", async () => {
  const server = { id: "p1" as string | null };
  const page = await open(server);
  page.saveSeat(SEAT);
  await page.syncProfile();
  server.id = null;
  page.saveSeat({ ...SEAT, id: "t2" });
  await page.syncProfile();
  expect(page.savedSeats(false).map(({ id, token }) => [id, token])).toEqual([["t2", "secret"]]);
  expect(page.useProfile.getState()).toMatchObject({ profile: null, losses: 1 });
});

test("many things go in requests that the server takes, each once", async () => {
  const page = await open({ id: "p1" });
  const request = { ...SEAT.request, decks: ["가".repeat(3000), "가".repeat(3000)] };
  for (let number = 0; number < 30; number++) page.saveSeat({ ...SEAT, id: `t${number}`, request });
  page.saveSeat({ ...SEAT, id: "long", request: { ...request, decks: ["가".repeat(20_000)] } });
  await page.syncProfile();
  expect(page.sent.flatMap(({ changes = [] }) => changes)).toHaveLength(31);
  expect(Math.max(...page.sent.map((each) => new Blob([JSON.stringify(each)]).size))).toBeLessThan(200_000);
  expect(page.savedSeat("long")).toMatchObject({ borrowed: true, request: SEAT.request });
});

test("a page that still has an adopted token sends its handle, which ends with the session", async () => {
  const server = { id: "p1", isSettled: false };
  const page = await open(server);
  const { tokenToSend } = await import("../api/http");
  page.saveSeat(SEAT);
  await page.syncProfile();
  expect(tokenToSend("secret")).toBe("secret");
  server.isSettled = true;
  page.updateSeat("t1", { finished: true });
  await page.syncProfile();
  expect(tokenToSend("secret")).toBe("profile:secret");
});
