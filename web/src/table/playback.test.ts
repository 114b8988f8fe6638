import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Push } from "../api/schema";
import { Playback } from "./playback";

const SCENE_MS = 100;

let playback: Playback;

/** Each scene's line is just a name. One that begins with "_" takes no time. */
function push(decision: number, lines: string[] = [], more: object = {}) {
  const scenes = lines.map((line) => ({ line }));
  playback.receive({ table: { decision }, scenes, log: null, company: null, ...more } as unknown as Push);
}

function shown() {
  const frame = playback.frame();
  return { scene: frame?.scene?.line, log: frame?.log, settled: frame?.settled.decision };
}

beforeEach(() => {
  vi.useFakeTimers();
  playback = new Playback();
  playback.duration = ({ line }) => (String(line).startsWith("_") ? 0 : SCENE_MS);
  push(0, [], { log: [], company: { chat: [] } });
});

afterEach(() => void vi.useRealTimers());

test("scenes play one at a time, and the table settles after the last", () => {
  push(1, ["a", "b"]);
  expect(shown()).toEqual({ scene: "a", log: ["a"], settled: 0 });
  expect(playback.frame()?.latest.decision).toBe(1);
  vi.advanceTimersByTime(SCENE_MS);
  expect(shown()).toEqual({ scene: "b", log: ["a", "b"], settled: 0 });
  vi.advanceTimersByTime(SCENE_MS);
  expect(shown()).toEqual({ scene: undefined, log: ["a", "b"], settled: 1 });
});

test("a push during a scene neither cuts it short nor restarts it", () => {
  push(1, ["a"]);
  vi.advanceTimersByTime(SCENE_MS - 1);
  push(2, ["b"]);
  expect(shown().scene).toBe("a");
  vi.advanceTimersByTime(1);
  expect(shown().scene).toBe("b");
});

test("a scene that takes no time is only logged", () => {
  push(1, ["_a", "b"]);
  expect(shown()).toEqual({ scene: "b", log: ["_a", "b"], settled: 0 });
});

test("skipping logs the waiting scenes and settles the table", () => {
  push(1, ["a", "b", "c"]);
  playback.skip();
  expect(shown()).toEqual({ scene: undefined, log: ["a", "b", "c"], settled: 1 });
});

test("scenes that the player previewed are not played again, and later ones are", () => {
  playback.expect(0, 2);
  push(1, ["a", "b", "c"]);
  expect(shown()).toEqual({ scene: "c", log: ["a", "b", "c"], settled: 0 });
  vi.advanceTimersByTime(SCENE_MS);
  push(2, ["d"]);
  expect(shown().scene).toBe("d");
});

test("another seat's simultaneous move is not mistaken for the previewed one", () => {
  playback.expect(0, 1);
  push(0, ["theirs"]);
  expect(shown().scene).toBe("theirs");
  push(1, ["mine", "next"]);
  expect(shown()).toMatchObject({ scene: "next", log: ["theirs", "mine", "next"] });
});

test("the whole log after a reconnection replaces the queue", () => {
  push(1, ["a", "b"]);
  push(2, [], { log: ["a", "b", "c"] });
  expect(shown()).toEqual({ scene: undefined, log: ["a", "b", "c"], settled: 2 });
});

test("a log that comes with scenes rewords the past, and no scene is lost or told twice", () => {
  push(1, ["a", "b"]);
  push(2, ["c"], { log: ["A", "b", "c"] });
  expect(shown()).toMatchObject({ scene: "a", log: ["A"] });
  vi.advanceTimersByTime(2 * SCENE_MS);
  expect(shown()).toEqual({ scene: "c", log: ["A", "b", "c"], settled: 0 });
});

test("scenes gather during a pause, and play from the table as it was", () => {
  playback.pause();
  push(1, ["a"]);
  push(2, ["b"]);
  vi.advanceTimersByTime(10 * SCENE_MS);
  expect(shown()).toEqual({ scene: undefined, log: [], settled: 0 });
  playback.resume();
  expect(shown().scene).toBe("a");
  vi.advanceTimersByTime(30);
  expect(playback.remaining()).toBe(2 * SCENE_MS - 30);
});

test("chat lines join by their numbers, so that one sent twice shows once", () => {
  const chat = (...numbers: number[]) => push(0, [], { company: { chat: numbers.map((number) => ({ number })) } });
  chat(0, 1);
  chat(1, 2);
  chat();
  expect(playback.frame()?.social.chat.map(({ number }) => number)).toEqual([0, 1, 2]);
});
