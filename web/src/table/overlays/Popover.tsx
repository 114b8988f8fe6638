import { autoUpdate, flip, offset, shift, useFloating } from "@floating-ui/react-dom";
import { type ReactNode, useLayoutEffect } from "react";
import { elementOf } from "../anchors";
import type { Touch } from "../draft";

/** Floats its children above a card or place, or below it where there is no room. */
export function Popover({
  at,
  className,
  children,
}: {
  at: Touch | HTMLElement;
  className: string;
  children: ReactNode;
}) {
  const { refs, floatingStyles } = useFloating({
    placement: "top",
    strategy: "fixed",
    middleware: [offset(8), flip(), shift({ padding: 6 })],
    // Cards move by CSS transforms, which no observer reports, so this measures on every frame.
    whileElementsMounted: (anchor, floating, update) => autoUpdate(anchor, floating, update, { animationFrame: true }),
  });
  useLayoutEffect(() => refs.setReference(at instanceof HTMLElement ? at : elementOf(at)));
  return (
    <div ref={refs.setFloating} className={className} style={floatingStyles}>
      {children}
    </div>
  );
}
