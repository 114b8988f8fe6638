import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../api/http";
import type { Problem } from "../api/schema";
import { createSaver } from "./saver";

const CONFLICT = new ApiError(409, { message: "Changed elsewhere." } as Problem);

/** A saver whose key is a revision number, and whose requests wait for the test to answer them. */
function setUp() {
  const sent: [draft: string, revision: number, overwrite: boolean][] = [];
  let answer = (_error?: Error) => {};
  const saver = createSaver<string, number>(0, (draft, revision, overwrite) => {
    sent.push([draft, revision, overwrite]);
    return new Promise((resolve, reject) => {
      answer = (error) => (error ? reject(error) : resolve(revision + 1));
    });
  });
  async function reply(error?: Error) {
    answer(error);
    await vi.advanceTimersByTimeAsync(0);
  }
  return { saver, sent, reply, state: saver.store.getState };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("of the changes made during a request, only the last is sent, with the new revision", async () => {
  const { saver, sent, reply, state } = setUp();
  for (const draft of ["a", "b", "c"]) saver.save(draft);
  await reply();
  expect(state().unsaved).toBe(true);
  await reply();
  expect(sent).toEqual([
    ["a", 0, false],
    ["c", 1, false],
  ]);
  expect(state()).toEqual({ key: 2, unsaved: false });
});

test("a delay runs from the first change, so that steady typing is still saved", () => {
  const { saver, sent } = setUp();
  saver.save("a", 100);
  vi.advanceTimersByTime(99);
  saver.save("ab", 100);
  expect(sent).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(sent).toEqual([["ab", 0, false]]);
});

test("a change that fails stays unsaved, and can be sent again as an overwrite", async () => {
  const { saver, sent, reply, state } = setUp();
  saver.save("a");
  await reply(CONFLICT);
  expect(state()).toMatchObject({ unsaved: true, failure: { status: 409 } });
  saver.flush(true);
  await reply();
  expect(sent.at(-1)).toEqual(["a", 0, true]);
  expect(state()).toEqual({ key: 1, unsaved: false });
});

test("a change made during a request that fails gets its own try", async () => {
  const { saver, sent, reply, state } = setUp();
  saver.save("a");
  saver.save("b");
  await reply(CONFLICT);
  expect([sent.at(-1), state().failure]).toEqual([["b", 0, false], undefined]);
});

test("a discarded change is not sent again, and its failure is not shown", async () => {
  const { saver, sent, reply, state } = setUp();
  saver.save("a");
  saver.discard();
  await reply(CONFLICT);
  await saver.flush();
  expect([sent.length, state()]).toEqual([1, { key: 0, unsaved: false }]);
});
