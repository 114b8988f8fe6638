// @vitest-environment happy-dom
import { act, cleanup, renderHook } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import type { TableApi } from "../api/http";
import type { OfferedDeck, Room, TableState } from "../api/schema";
import { savedPick } from "../setup/setup";
import { useOwnSeat } from "./useOwnSeat";

const starter = (name: string) => ({ starter: name, list: "" });

function setUp(seat: number | null = 0, offered: OfferedDeck[] = []) {
  const change = vi.fn<TableApi["change"]>(async () => null);
  const sources = {
    api: { change } as unknown as TableApi,
    room: { deck: null } as Room,
    table: { id: "t1", seat } as TableState,
    names: ["Host"],
    offered,
  };
  const hook = renderHook((online) => useOwnSeat({ ...sources, online }), { initialProps: true });
  return {
    ...hook,
    change,
    choose: (pick: Parameters<typeof hook.result.current.choose>[0]) =>
      act(async () => hook.result.current.choose(pick)),
    sentDecks: () => change.mock.calls.map(([request]) => request.deck),
  };
}

afterEach(() => {
  cleanup();
  localStorage.clear();
});

test("decks are sent one after another, and the choice counts only when the last has arrived", async () => {
  const { change, choose, result, sentDecks } = setUp();
  let arrive = () => {};
  change.mockReturnValueOnce(new Promise((resolve) => (arrive = () => resolve(null))));
  await choose(starter("first"));
  await choose(starter("second"));
  expect([sentDecks(), result.current.isSettled]).toEqual([["first"], false]);
  await act(async () => arrive());
  expect([sentDecks(), result.current.isSettled]).toEqual([["first", "second"], true]);
});

test("a pasted list keeps the host from starting until it is applied", async () => {
  const { choose, result, sentDecks } = setUp();
  await choose({ starter: null, list: "2 Wolf" });
  expect([sentDecks(), result.current.isSettled]).toEqual([[""], false]);
  await act(() => result.current.apply());
  expect([sentDecks(), result.current.isSettled]).toEqual([["", "2 Wolf\n"], true]);
});

test("a choice that failed is sent again when the connection returns", async () => {
  const { change, choose, rerender, result, sentDecks } = setUp();
  change.mockRejectedValueOnce(new TypeError("Failed to fetch"));
  rerender(false);
  await choose(starter("first"));
  expect(result.current.isSettled).toBe(false);
  await act(async () => rerender(true));
  expect([sentDecks(), result.current.isSettled]).toEqual([["first", "first"], true]);
});

test("a saved deck chosen before sitting is not sent, and comes back after a reload with its newest list", async () => {
  const deck = { id: "d1", list: "2 Wolf\n" } as OfferedDeck;
  const before = setUp(null, [deck]);
  await before.choose(savedPick(deck));
  before.unmount();
  expect(before.sentDecks()).toEqual([]);
  const after = setUp(null, [{ ...deck, list: "3 Wolf\n" }]);
  expect(after.result.current.pick).toEqual({ starter: null, list: "3 Wolf", saved: "d1" });
});
