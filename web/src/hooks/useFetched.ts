import { useEffect, useState } from "react";
import { problemOf, whenServerAnswers } from "../api/http";
import type { Problem } from "../api/schema";

/**
 * Calls `load`, and again whenever its identity changes, so wrap it in `useCallback`.
 * If the server did not answer, it calls again once the server has answered something else.
 * `stale` is the last value that arrived, even from an earlier `load`.
 */
export function useFetched<T>(load: () => Promise<T>): { value?: T; stale?: T; problem?: Problem } {
  const [answer, setAnswer] = useState<{ load: unknown; value?: T; stale?: T; problem?: Problem }>();
  const [attempt, setAttempt] = useState(0);
  const problem = answer?.problem;
  useEffect(() => whenServerAnswers(problem, () => setAttempt((count) => count + 1)), [problem]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each attempt loads again
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setAnswer({ load, value, stale: value }),
      (error) => wanted && setAnswer((last) => ({ load, stale: last?.stale, problem: problemOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [load, attempt]);
  return answer?.load === load ? answer : { stale: answer?.stale };
}
