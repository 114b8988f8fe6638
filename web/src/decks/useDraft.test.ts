// @vitest-environment happy-dom
import { act, cleanup, renderHook } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import type { DeckKey } from "../api/schema";
import { changeDeck, type Draft, saveAsNew } from "../collection/deckApi";
import { ownDeck, ownDecksForPack, storeOwnDeck } from "../collection/ownDecks";
import { neverSaved, storeUnsaved, unsavedDeck } from "../collection/unsavedDecks";
import { useDraft } from "./useDraft";

vi.mock("../collection/deckApi");

const BLANK: Draft = { game: "gwent", options: {}, pack: null, alone: false, name: "", cards: {} };
const EDITED = { ...BLANK, cards: { wolf: 1 } };
const KEY: DeckKey = { id: "d1", token: "secret", revision: 3 };
const OFFLINE = new TypeError("Failed to fetch");

async function open(key: DeckKey | null, first = BLANK, unsavedSlot?: string) {
  const { result, unmount } = await act(async () => renderHook(() => useDraft(first, key, unsavedSlot)));
  return { result, unmount, change: (part: Partial<Draft>) => act(async () => result.current.change(part)) };
}

afterEach(() => {
  cleanup();
  localStorage.clear();
  vi.resetAllMocks();
});

test("a new deck joins its pack, and one stored without that choice stays private though it is edited", async () => {
  storeOwnDeck({ id: "old", token: "secret" }, "gwent");
  vi.mocked(saveAsNew).mockResolvedValue(KEY);
  vi.mocked(changeDeck).mockResolvedValue({ revision: 4 });
  for (const key of [null, { ...KEY, id: "old" }]) await (await open(key)).change({ ...EDITED, pack: "p1" });
  expect(ownDeck("old")?.pack).toBe("p1");
  expect(ownDecksForPack("p1", "gwent").map(({ id }) => id)).toEqual(["d1"]);
});

test("a new deck is saved at its first card, and not while it is blank", async () => {
  vi.mocked(saveAsNew).mockResolvedValue(KEY);
  const { change } = await open(null);
  await change({ alone: false });
  expect(saveAsNew).not.toHaveBeenCalled();
  await change({ cards: EDITED.cards });
  expect([ownDeck("d1")?.token, neverSaved()]).toEqual(["secret", []]);
});

test("a change that cannot be sent is stored in the browser, with the revision that it changes", async () => {
  vi.mocked(changeDeck).mockRejectedValue(OFFLINE);
  await (await open(KEY)).change({ cards: EDITED.cards });
  const stored = JSON.parse(localStorage.getItem("sampan.unsaved-deck.d1") ?? "null");
  expect(stored).toEqual({ version: 1, draft: EDITED, revision: 3 });
});

test("a new deck made offline is saved when it is next opened", async () => {
  vi.mocked(saveAsNew).mockRejectedValueOnce(OFFLINE).mockResolvedValue(KEY);
  const { change, unmount } = await open(null);
  await change({ cards: EDITED.cards });
  unmount();
  const [backup] = neverSaved();
  expect(backup?.draft).toEqual(EDITED);
  await open(null, backup?.draft, backup?.slot);
  expect(saveAsNew).toHaveBeenNthCalledWith(2, EDITED);
  expect([neverSaved(), unsavedDeck("d1")]).toEqual([[], undefined]);
});

test("saving leaves another tab's unsaved change alone", async () => {
  const otherTabs = { version: 1, draft: { ...BLANK, name: "Other" }, revision: 3 } as const;
  vi.mocked(changeDeck).mockImplementation(async () => {
    storeUnsaved("d1", otherTabs);
    return { revision: 4 };
  });
  const { result, change } = await open(KEY);
  await change({ cards: EDITED.cards });
  expect([result.current.saving.unsaved, unsavedDeck("d1")]).toEqual([false, otherTabs]);
});

test("undo takes back and saves a change of cards, but keeps the name", async () => {
  vi.mocked(changeDeck).mockResolvedValue({ revision: 4 });
  const { result, change } = await open(KEY);
  await change({ cards: EDITED.cards });
  await change({ name: "Wolves" });
  await act(async () => result.current.undo());
  expect(changeDeck).toHaveBeenLastCalledWith({ ...KEY, revision: 4 }, { ...BLANK, name: "Wolves" }, 4);
});
