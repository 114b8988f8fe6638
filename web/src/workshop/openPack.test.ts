// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { SavedPack } from "../api/schema";
import { ownDeck, storeOwnDeck } from "../collection/ownDecks";
import { ownPack, storeOwnPack } from "../collection/ownPacks";
import { changePack, showSavedPack } from "../collection/packApi";
import { readStored, writeStored } from "../storage/local";
import { type OpenPack, openPack, rowsOf, unsavedPack } from "./openPack";
import { forgetPack } from "./packLifecycle";

vi.mock("../collection/packApi");

const ROWS = [{ name: "Wolf" }, { name: "Bear" }];
const PACK = { id: "p1", game: "gwent", name: "Beasts", rows: ROWS, revision: 3, pictures: {} } as unknown as SavedPack;
const OFFLINE = new TypeError("Failed to fetch");

const open = async () => (await openPack("p1", 0)).open as OpenPack;
const lastSent = () => vi.mocked(changePack).mock.lastCall?.[1];

beforeEach(() => {
  storeOwnPack({ id: "p1", token: "secret", game: "gwent", name: "Beasts", cards: 2 });
  vi.mocked(showSavedPack).mockResolvedValue(PACK);
  vi.mocked(changePack).mockResolvedValue({ revision: 4 });
});

afterEach(() => {
  localStorage.clear();
  vi.resetAllMocks();
});

test("a change that cannot be sent is stored in the browser", async () => {
  vi.mocked(changePack).mockRejectedValue(OFFLINE);
  const pack = await open();
  pack.rename("Animals");
  expect(await pack.saved()).toBe(false);
  const stored = JSON.parse(localStorage.getItem("sampan.unsaved-pack.p1") ?? "null");
  expect(stored).toEqual({ version: 1, revision: 3, name: "Animals", rows: ROWS });
});

test("an unsaved change is sent on opening, against its own revision so that it overwrites nothing newer", async () => {
  writeStored("unsaved-pack.p1", { version: 1, revision: 2, name: "Animals", rows: [{ name: "Fox" }] });
  await (await open()).saved();
  expect(lastSent()).toEqual({ revision: 2, name: "Animals", rows: [{ name: "Fox" }] });
  expect(unsavedPack("p1")).toBeUndefined();
});

test("leaving the page stores what was just typed before the server answers", async () => {
  const pack = await open();
  pack.rename("Animals");
  pack.leave();
  expect(unsavedPack("p1")?.name).toBe("Animals");
  await pack.saved();
  expect([lastSent()?.name, unsavedPack("p1")]).toEqual(["Animals", undefined]);
});

test("undo puts a deleted card back in its place", async () => {
  const pack = await open();
  for (const card of pack.store.getState().cards.slice(0, 1)) pack.remove(card);
  expect(rowsOf(pack.store.getState().cards)).toEqual([{ name: "Bear" }]);
  pack.undo();
  await pack.saved();
  expect(lastSent()?.rows).toEqual(ROWS);
});

test("forgetting a pack clears its token, its unsaved change and the forms that use it, and marks its decks", () => {
  writeStored("unsaved-pack.p1", { version: 1 });
  writeStored("setup.gwent", { pack: "p1", imported: "older", cards: "both" });
  storeOwnDeck({ id: "d1", token: "secret" }, "gwent", { pack: "p1" });
  forgetPack("p1");
  expect([ownPack("p1"), unsavedPack("p1"), ownDeck("d1")?.packIsGone]).toEqual([undefined, undefined, true]);
  expect(readStored("setup.gwent")).toMatchObject({ pack: "older", cards: "builtIn" });
});
