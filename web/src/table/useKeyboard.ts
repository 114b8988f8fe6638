import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { centreOf } from "./anchors";
import type { Selection } from "./useSelection";

type Heading = [east: number, south: number];

const HEADINGS: Record<string, Heading> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Less than this far ahead counts as level with the focus. */
const LEVEL_PX = 20;
const SIDEWAYS_COST = 3;
/** Where keys mean something else. */
const OWN_KEYS = "input, textarea, [role=dialog]";

const allLit = (selector = "[data-lit]") =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter(
    (element) => element.offsetWidth && !element.closest("[inert]"),
  );

/** The lit things that would take the move furthest. */
export const nextToTouch = () =>
  [
    ".choice-menu [data-lit]",
    "[data-lit=target], [data-lit=place]",
    ":root:has([data-picked]) .prompt-buttons [data-lit]",
    "[data-lit=card]:focus",
    "[data-lit=card]",
    "[data-lit]",
  ]
    .map(allLit)
    .find((some) => some.length) ?? [];

const isCovered = () => document.querySelector(".modal-shade") !== null;

/** The nearest lit thing that way, or else the next in the page's order. */
function litTowards([east, south]: Heading): HTMLElement | undefined {
  const lit = allLit();
  const focused = document.activeElement as HTMLElement;
  const index = lit.indexOf(focused);
  if (index < 0) return nextToTouch().at(Math.min(east + south, 0));
  const here = centreOf(focused);
  const candidates = lit.flatMap((element) => {
    const { x, y } = centreOf(element);
    const ahead = (x - here.x) * east + (y - here.y) * south;
    const sideways = Math.abs((x - here.x) * south + (y - here.y) * east);
    return ahead > LEVEL_PX ? [{ element, cost: ahead + sideways * SIDEWAYS_COST }] : [];
  });
  return candidates.sort((a, b) => a.cost - b.cost)[0]?.element ?? lit.at((index + east + south) % lit.length);
}

function buttonFor({ key, code }: KeyboardEvent): HTMLElement | null {
  // A Korean keyboard types another letter with the same key.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
  return letter ? document.querySelector(`[aria-keyshortcuts="${CSS.escape(letter)}"]`) : null;
}

/**
 * Escape cancels, arrows go to the lit thing that they point at, a letter presses the button that names it in
 * `aria-keyshortcuts`, and a keyboard player's focus follows the move.
 */
export function useKeyboard(selection: Selection): void {
  const byKeyboard = useRef(false);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    byKeyboard.current = true;
    const focused = document.activeElement;
    if (isCovered() || focused?.closest(OWN_KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") selection.cancel();
    const heading = focused?.matches(".log, select") ? undefined : HEADINGS[event.key];
    const button = event.repeat ? null : buttonFor(event);
    if (heading || button) event.preventDefault();
    if (heading) litTowards(heading)?.focus();
    button?.click();
  });

  // Before the first paint, so that no key pressed at the sight of the table is lost.
  useLayoutEffect(() => {
    const onPointer = () => {
      byKeyboard.current = false;
    };
    window.addEventListener("keydown", onKey);
    window.addEventListener("pointerdown", onPointer);
    return () => {
      window.removeEventListener("keydown", onKey);
      window.removeEventListener("pointerdown", onPointer);
    };
  }, []);

  const { asked, draft } = selection;
  const question =
    asked && [draft.decision, draft.steps[0]?.action, draft.steps.length, draft.held, !draft.ambiguous].join();
  useEffect(() => {
    if (!question || !byKeyboard.current || isCovered()) return;
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(".spot, [data-kind]")) nextToTouch()[0]?.focus();
  }, [question]);
}
