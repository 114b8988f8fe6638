import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { problemOf, whenServerAnswers } from "../api/http";
import type { Problem } from "../api/schema";

/** Runs one request at a time, and keeps what went wrong with the last. */
export function useAction() {
  const [, navigate] = useLocation();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  useEffect(() => whenServerAnswers(problem, () => setProblem(null)), [problem]);

  async function run(work: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setProblem(null);
    try {
      await work();
    } catch (error) {
      setProblem(problemOf(error));
    } finally {
      setBusy(false);
    }
  }

  const open = (table: string) => navigate(`/table/${table}`);
  return {
    run,
    open,
    /** Runs work that returns a table's id, then opens that table. */
    enter: (work: () => Promise<string>) => run(async () => open(await work())),
    busy,
    problem,
    dismiss: () => setProblem(null),
  };
}

export type Action = ReturnType<typeof useAction>;
