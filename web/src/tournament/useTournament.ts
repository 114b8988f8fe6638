import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { ApiError, problemOf } from "../api/http";
import type { Problem, TournamentView } from "../api/schema";
import { type Action, useAction } from "../hooks/useAction";
import { type TournamentApi, tournamentApi } from "./api";

const REFRESH_MS = 2500;
const GONE = 404;

interface Known {
  view?: TournamentView;
  /** When those who are not ready forfeit, by this device's clock. */
  dueAt?: number;
  problem?: Problem;
  isGone?: boolean;
}

/** What the parts of a tournament's page share. */
export interface Followed {
  api: TournamentApi;
  view: TournamentView;
  dueAt?: number;
  refresh(): Promise<void>;
}

/** Follows a tournament. It goes on asking through a restart of the server, and stops once nothing can change. */
export function useTournament(id: string) {
  const api = useMemo(() => tournamentApi(id), [id]);
  const [known, setKnown] = useState<Known>({});
  const latest = useRef(known);

  const refresh = useCallback(async () => {
    const { view, dueAt = Infinity, problem } = latest.current;
    try {
      // A restart moves the deadline without changing the revision.
      const fresh = await api.show(problem || Date.now() > dueAt ? undefined : view?.revision);
      if (!fresh || fresh.revision < (latest.current.view?.revision ?? 0)) return;
      const seconds = fresh.seconds_left;
      latest.current = { view: fresh, dueAt: seconds === null ? undefined : Date.now() + 1000 * seconds };
    } catch (error) {
      const isGone = error instanceof ApiError && error.status === GONE;
      latest.current = { ...latest.current, problem: problemOf(error), isGone };
    }
    setKnown(latest.current);
  }, [api]);

  const isOver = known.isGone || (known.view?.state === "finished" && known.view.pairings.every((each) => each.points));
  useEffect(() => {
    if (isOver) return;
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [refresh, isOver]);
  return { ...known, api, refresh };
}

/** As `useAction`, but each request is followed by a fresh look at the tournament. */
export function useChange({ refresh }: Followed): Action {
  const action = useAction();
  return { ...action, run: (work) => action.run(() => work().finally(refresh)) };
}
