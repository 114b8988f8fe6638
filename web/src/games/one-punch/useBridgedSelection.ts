import { useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Choice } from "../../api/schema";
import type { Touch } from "../../table/draft";
import type { Selection } from "../../table/useSelection";
import { releaseHold } from "./responding";
import { usePunch } from "./usePunch";

/** After this long without an answer, the table admits that it is waiting for the opponent. */
const OVERDUE_MS = 1500;
const RESPONSES = ["deploy", "summon", "ability"];

/** The last moment at which the player could act on their own turn. */
interface Moment {
  turn: number;
  logLength: number;
  selection: Selection;
  /** The last selection with no move half made, which lit everything that could be used. */
  resting: Selection;
}

/**
 * The opponent may respond after every action, and mostly declines at once. This gives a selection that bridges
 * those gaps: the working unit stays picked, the cards stay lit, and a touch made in a gap is carried out after it.
 */
export function useBridgedSelection(): { selection: Selection; bridging: boolean } {
  const { selection, view, settled, state, scene, log } = usePunch();
  const { asked, busy, draft } = selection;
  const last = useRef<Moment | null>(null);
  const waitingTouch = useRef<((now: Selection) => void) | null>(null);
  const resuming = useRef<number | null>(null);
  const overdue = useOverdue(!asked && !scene);

  const before = last.current?.turn === view.turn ? last.current : null;
  const interrupted =
    before !== null &&
    log.slice(before.logLength).some(({ event }) => event.seat !== state.seat && RESPONSES.includes(event.type));
  const midTurn = view.phase === "main" && view.window !== "end" && !view.over;
  const bridging = before !== null && !asked && midTurn && !interrupted && !overdue;

  // Before the paint, so that the unit is never seen put down.
  useLayoutEffect(() => {
    if (!asked || busy) return;
    resuming.current = null;
    if (!before || interrupted || settled.prompt?.kind !== "turn") waitingTouch.current = null;
    if (settled.prompt?.kind !== "turn") return;
    const resting = before && draft.steps.length ? before.resting : selection;
    last.current = { turn: view.turn, logLength: log.length, selection, resting };
    const working = before?.selection.draft.decision === draft.decision ? null : before?.selection.picked;
    const unfinished = selection.choices.find(({ kind, card }) => kind === "finish" && card === working);
    resuming.current = unfinished?.card ?? null;
    if (resuming.current !== null) return selection.startDrag(resuming.current);
    waitingTouch.current?.(selection);
    waitingTouch.current = null;
  });

  function whenFree(act: (now: Selection) => void) {
    if (bridging || (asked && busy)) waitingTouch.current = act;
    else act(selection);
  }

  function touch(at: Touch) {
    if (bridging || (asked && busy)) whenFree((now) => now.light(at) && at.handle !== now.picked && now.touch(at));
    // A second touch puts a unit down. It must not finish it, even when that is all that it can still do.
    else if (at.handle === draft.held && draft.confirm?.kind === "finish") selection.cancel();
    else selection.touch(at);
  }

  function choose({ action, kind }: Choice) {
    if (kind === "decline" && view.prompt?.kind === "respond") releaseHold();
    whenFree((now) => {
      const same = [...now.choices, ...now.alternatives].find((choice) => choice.action === action);
      if (same) now.choose(same);
    });
  }

  // Picking up a unit that has one choice left takes a request.
  const stillPicked = selection.picked ?? (busy ? resuming.current : null);
  if (!bridging) return { selection: { ...selection, touch, choose, picked: stillPicked }, bridging };
  const { picked } = before.selection;
  const { menu, buttons, light } = before.resting;
  const steady: Selection = {
    ...selection,
    touch,
    choose,
    picked,
    menu: menu.filter(({ card }) => card === picked),
    buttons,
    draft: { ...draft, sent: false },
    light: (at) => (light(at) === "card" ? "card" : undefined),
  };
  return { selection: steady, bridging };
}

function useOverdue(waiting: boolean): boolean {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => setOverdue(true), OVERDUE_MS);
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [waiting]);
  return overdue;
}
