// @vitest-environment happy-dom
import { act, cleanup, renderHook } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import { ApiError, type MoveApi } from "../api/http";
import type { Choice, Preview, PreviewRequest, Problem, TableState } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";
import type { Touch } from "./draft";
import { Playback } from "./playback";
import { useSelection } from "./useSelection";

const choice = (action: string, parts: Partial<Choice>) =>
  ({ action, kind: action, card: null, place: null, target: null, ...parts }) as Choice;

const [UNIT, SPELL, POTION, ENEMY, BYSTANDER] = [1, 2, 3, 8, 9];
const FIRST_CHOICES = [
  choice("deploy", { card: UNIT, place: "front" }),
  choice("walk", { card: UNIT, place: "back" }),
  choice("jump", { card: UNIT, place: "back" }),
  choice("cast", { card: SPELL }),
  choice("drink", { card: POTION }),
  choice("pass", {}),
];
/** What may follow each sequence of steps. Any other is a whole move. */
const NEXT_CHOICES: Record<string, Choice[]> = { cast: [choice("aim", { target: ENEMY })] };
const REFUSAL = { message: "Not there." } as Problem;

const previewOf = ({ steps = [], attempt }: PreviewRequest) =>
  ({
    choices: NEXT_CHOICES[steps.join()] ?? [],
    lines: steps,
    refusal: attempt ? REFUSAL : null,
  }) as unknown as Preview;
const stateAt = (decision: number) => ({ decision, choices: FIRST_CHOICES, seat: 0, over: false }) as TableState;

function setUp(game: Partial<GameModule> = {}) {
  const api = {
    preview: vi.fn<MoveApi["preview"]>(async (request) => previewOf(request)),
    answer: vi.fn<MoveApi["answer"]>(async () => null),
  };
  const playback = new Playback();
  const first = stateAt(0);
  const { result, rerender } = renderHook(
    (frame) => useSelection(api, game as GameModule, playback, { ...frame, scene: null }),
    { initialProps: { latest: first, settled: first } },
  );
  async function touch(...touches: Touch[]) {
    for (const at of touches) await act(async () => result.current.touch(at));
  }
  /** Each move sent, as its decision and then its steps. */
  const sent = () => api.answer.mock.calls.map(([{ decision, action, then = [] }]) => [decision, action, ...then]);
  return { api, playback, result, rerender, touch, sent };
}

afterEach(cleanup);

test("picking up a card lights its places, and touching one sends the move", async () => {
  const { result, touch, sent } = setUp();
  expect(result.current.light({ place: "front" })).toBeUndefined();
  await touch({ handle: UNIT });
  expect([result.current.light({ place: "front" }), sent()]).toEqual(["place", []]);
  await touch({ place: "front" });
  expect(sent()).toEqual([[0, "deploy"]]);
});

test("a move of several steps is sent once, whole, and its previewed scenes are noted", async () => {
  const { playback, result, touch, sent } = setUp();
  const noted = vi.spyOn(playback, "expect");
  await touch({ handle: SPELL });
  expect([result.current.light({ handle: ENEMY }), sent()]).toEqual(["target", []]);
  await touch({ handle: ENEMY }, { handle: ENEMY });
  expect(sent()).toEqual([[0, "cast", "aim"]]);
  expect(noted).toHaveBeenCalledWith(0, 1);
});

test("a move that one touch would finish needs a second", async () => {
  const { touch, sent } = setUp();
  await touch({ handle: POTION });
  expect(sent()).toEqual([]);
  await touch({ handle: POTION });
  expect(sent()).toEqual([[0, "drink"]]);
});

test("a game may let one touch send a move, but the start of a drag never does", async () => {
  const dragged = setUp({ oneTouchKinds: ["drink"] });
  await act(async () => dragged.result.current.startDrag(POTION));
  expect(dragged.sent()).toEqual([]);
  const touched = setUp({ oneTouchKinds: ["drink"] });
  await touched.touch({ handle: POTION });
  expect(touched.sent()).toEqual([[0, "drink"]]);
});

test("choices that share a destination open a menu", async () => {
  const { result, touch, sent } = setUp();
  await touch({ handle: UNIT }, { place: "back" });
  expect([result.current.menu.map(({ action }) => action), sent()]).toEqual([["walk", "jump"], []]);
});

test("a wrong target shows the server's reason, and keeps the draft", async () => {
  const { api, result, touch } = setUp();
  await touch({ handle: SPELL }, { handle: BYSTANDER });
  expect(api.preview).toHaveBeenLastCalledWith({
    decision: 0,
    steps: ["cast"],
    attempt: { card: null, target: BYSTANDER },
  });
  expect([result.current.problem, result.current.picked]).toEqual([REFUSAL, SPELL]);
});

test("a preview that arrives after cancelling sends nothing", async () => {
  const { api, result, touch, sent } = setUp();
  let arrive = () => {};
  api.preview.mockImplementation((request) => new Promise((resolve) => (arrive = () => resolve(previewOf(request)))));
  await touch({ handle: UNIT }, { place: "front" });
  act(() => result.current.cancel());
  await act(async () => arrive());
  expect([result.current.picked, sent()]).toEqual([null, []]);
});

test.each([
  ["a refused move shows why", 422, REFUSAL],
  ["a stale move shows nothing", 409, null],
])("%s, and can be made again", async (_, status, problem) => {
  const { api, result, touch } = setUp();
  api.answer.mockRejectedValue(new ApiError(status, REFUSAL));
  await touch({ handle: UNIT }, { place: "front" });
  expect(result.current).toMatchObject({ problem, asked: true, picked: UNIT });
});

test("a new decision drops the draft, and is asked only once its scenes have played", async () => {
  const { result, rerender, touch } = setUp();
  await touch({ handle: UNIT });
  const next = stateAt(1);
  rerender({ latest: next, settled: stateAt(0) });
  expect(result.current).toMatchObject({ asked: false, picked: null, choices: [] });
  rerender({ latest: next, settled: next });
  expect(result.current).toMatchObject({ asked: true, picked: null, buttons: [{ action: "pass" }] });
});

test("a move that would only spend an ability is sent by no touch, but when the player insists", async () => {
  const { api, result, touch, sent } = setUp({ isBareUse: ({ type }) => type === "order" });
  api.preview.mockResolvedValue({ certain: true, choices: [], lines: [{ event: { type: "order" } }] } as never);
  await touch({ handle: POTION }, { handle: POTION });
  expect([result.current.draft.futile?.action, sent()]).toEqual(["drink", []]);
  await act(async () => result.current.insist());
  expect(sent()).toEqual([[0, "drink"]]);
});
