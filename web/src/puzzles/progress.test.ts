// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { dayOf, hasSolvedToday, markSolved, nextUnsolved, puzzleOfDay, solvedIds } from "./progress";

const PUZZLES = ["c", "a", "d", "b"].map((id) => ({ id, grade: "easy" as const }));

afterEach(() => {
  localStorage.clear();
  vi.useRealTimers();
});

test("a day begins at the reader's midnight, and every puzzle has one before any has a second", () => {
  const day = dayOf(new Date(2027, 2, 14, 0, 0));
  expect(dayOf(new Date(2027, 2, 14, 23, 59))).toBe(day);
  expect(dayOf(new Date(2027, 2, 15, 0, 0))).toBe(day + 1);
  expect([0, 1, 2, 3].map((later) => puzzleOfDay(PUZZLES, day + later)).sort()).toEqual(["a", "b", "c", "d"]);
});

test("only today's puzzle ticks today, and the tick is gone tomorrow", () => {
  vi.setSystemTime(new Date(2027, 2, 14, 12));
  const today = puzzleOfDay(PUZZLES) ?? "";
  markSolved("gwent", PUZZLES, today === "a" ? "b" : "a");
  expect(hasSolvedToday("gwent")).toBe(false);
  markSolved("gwent", PUZZLES, today);
  expect([hasSolvedToday("gwent"), hasSolvedToday("one-punch"), solvedIds("gwent").size]).toEqual([true, false, 2]);
  vi.setSystemTime(new Date(2027, 2, 15, 12));
  expect(hasSolvedToday("gwent")).toBe(false);
});

test("the next puzzle is an unsolved one, if any is left", () => {
  for (const id of ["b", "c"]) markSolved("gwent", PUZZLES, id);
  expect(nextUnsolved("gwent", PUZZLES, "d")).toBe("a");
  markSolved("gwent", PUZZLES, "a");
  expect(nextUnsolved("gwent", PUZZLES, "d")).toBeUndefined();
});
