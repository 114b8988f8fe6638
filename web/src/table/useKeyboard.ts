import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Selection } from "./useSelection";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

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

const inDialog = () => document.querySelector(".modal") !== null;

/** Escape cancels, arrows walk the lit things, and a keyboard player's focus follows the move. */
export function useKeyboard(selection: Selection): void {
  const byKeyboard = useRef(false);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    byKeyboard.current = true;
    if (inDialog() || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") selection.cancel();
    const direction = ARROWS[event.key];
    if (!direction || document.activeElement?.matches("input, select, .log")) return;
    event.preventDefault();
    const lit = allLit();
    const here = lit.indexOf(document.activeElement as HTMLElement);
    lit.at(here < 0 ? Math.min(direction, 0) : (here + direction) % lit.length)?.focus();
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
    asked && [draft.decision, draft.steps[0]?.action, draft.steps.length, draft.held, !draft.rivals].join();
  useEffect(() => {
    if (!question || !byKeyboard.current || inDialog()) return;
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.matches(".spot, [data-kind]")) return;
    nextToTouch()[0]?.focus();
  }, [question]);
}
