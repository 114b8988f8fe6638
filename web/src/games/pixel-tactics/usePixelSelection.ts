import { useEffect, useState } from "react";
import type { Choice } from "../../api/schema";
import { attemptOf, hasDestination, leadingTo, lightOf, ofCard, type Touch } from "../../table/draft";
import type { Selection } from "../../table/useSelection";
import { positionOf, usePixel } from "./usePixel";

interface Hold {
  /** The shell's draft that this hold was made beside. It lapses when that changes. */
  beside: string;
  held: number;
  /** The card touched as the other end of a switch. */
  partner?: number;
}

/** All that a card can do in a draft or as a leader is one of these, so a second touch takes it. */
const CONFIRMED_BY_TOUCH = ["pick", "cut", "leader"];

const stampOf = (decision: number, steps: number, held: number | null) => `${decision} ${steps} ${held}`;

/** The server lists a switch once, from its earlier slot. */
const withMirrors = (choices: Choice[]) => [
  ...choices,
  ...choices.filter(({ kind }) => kind === "switch").map((each) => ({ ...each, card: each.target, target: each.card })),
];

/**
 * The shell's selection, made cautious. In battle, touching a card only picks it up or puts it down, even when its
 * order is all it can do. A switch starts from either end and is confirmed, since its second touch may be a change of
 * mind.
 */
export function usePixelSelection(): { selection: Selection; pickUp(handle: number): void } {
  const { selection: shell, state, view } = usePixel();
  const { draft } = shell;
  const [stored, setHold] = useState<Hold | null>(null);
  const stamp = stampOf(draft.decision, draft.steps.length, draft.held);
  const hold = shell.asked && stored?.beside === stamp ? stored : null;
  if (stored && !hold) setHold(null);

  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && setHold(null);
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);

  const choices = withMirrors(shell.choices);
  const held = hold?.held ?? draft.held;
  const picked = held ?? shell.picked;
  const open = ofCard(choices, held);
  const swaps = hold?.partner === undefined ? [] : leadingTo(open, { handle: hold.partner });
  const confirm = open.find(({ kind }) => CONFIRMED_BY_TOUCH.includes(kind)) ?? null;

  function cancel() {
    setHold(null);
    shell.cancel();
  }

  function pickUp(handle: number) {
    // The shell begins a lone choice at once, so it may hold only a card with somewhere to go.
    if (ofCard(shell.choices, handle).some(hasDestination)) {
      setHold(null);
      shell.startDrag(handle);
    } else {
      shell.cancel();
      setHold({ beside: stampOf(draft.decision, 0, null), held: handle });
    }
  }

  function touch(at: Touch) {
    if (shell.busy) return;
    const { handle } = at;
    const [arriving] = leadingTo(open, at);
    const movable = shell.asked && ofCard(withMirrors(state.choices), handle).length > 0;
    if (arriving?.kind === "switch" && held !== null && handle !== undefined) {
      if (hold?.partner === handle) pickUp(handle);
      else setHold({ beside: stamp, held, partner: handle });
    } else if (arriving) shell.choose(arriving);
    else if (handle === picked && confirm) shell.choose(confirm);
    else if (handle === picked) cancel();
    // While an order or spell is aimed, a touch on the field is a bad target and not a change of mind.
    else if (movable && handle !== undefined && !(draft.steps.length && at.place)) pickUp(handle);
    // A hero with no legal target is still being aimed at that card, not moved to its slot.
    else if (held !== null && handle !== undefined && positionOf(view, held))
      shell.attempt({ card: held, target: handle });
    else shell.attempt(attemptOf({ ...draft, held }, choices, at));
  }

  const selection: Selection = {
    ...shell,
    draft: {
      ...draft,
      held,
      confirm,
      ambiguous: swaps.length ? { at: { handle: hold?.partner }, choices: swaps } : draft.ambiguous,
    },
    choices,
    picked,
    menu: swaps.length ? swaps : held !== null ? open.filter((each) => !hasDestination(each)) : [],
    cancellable: shell.cancellable || hold !== null,
    light: (at) => lightOf(choices, held, at),
    leadingTo: (at) => leadingTo(open, at),
    touch,
    cancel,
  };
  return { selection, pickUp };
}
