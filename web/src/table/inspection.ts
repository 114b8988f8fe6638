/** Which card is shown large. Kept apart from the table, so that pointing at a card redraws nothing else. */
import { type FocusEvent, type MouseEvent, type PointerEvent, useEffect, useId, useRef } from "react";
import { create } from "zustand";
import type { CardView } from "../api/schema";

const LONG_PRESS_MS = 380;

interface Inspection {
  owner: string;
  id: string | undefined;
  card?: CardView;
  element: Element;
}

export const useInspection = create<Inspection | null>(() => null);
export const stopInspecting = () => useInspection.setState(null, true);

/** Props for an element that shows the face `id` large when pointed at, focused or long pressed. */
export function useInspectable(id: string | undefined, card?: CardView, onPoint?: (pointing: boolean) => void) {
  const owner = useId();
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; long?: boolean }>({});

  useEffect(() => {
    if (useInspection.getState()?.owner === owner) useInspection.setState({ id, card });
  }, [owner, id, card]);
  useEffect(
    () => () => {
      clearTimeout(press.current.timer);
      if (useInspection.getState()?.owner === owner) stopInspecting();
    },
    [owner],
  );

  function show(element: Element) {
    useInspection.setState({ owner, id, card, element }, true);
    onPoint?.(true);
  }

  function hide() {
    if (useInspection.getState()?.owner === owner) stopInspecting();
    onPoint?.(false);
  }

  const endPress = () => clearTimeout(press.current.timer);

  return {
    onPointerEnter(event: PointerEvent) {
      if (event.pointerType === "touch") onPoint?.(true);
    },
    // Not on entering: a card that slides under a resting mouse has not been pointed at.
    onPointerMove({ pointerType, currentTarget }: PointerEvent) {
      if (pointerType !== "touch" && useInspection.getState()?.owner !== owner) show(currentTarget);
    },
    onPointerLeave(event: PointerEvent) {
      endPress();
      // What a long press showed stays up to be read, until the next touch.
      if (event.pointerType === "touch") onPoint?.(false);
      else hide();
    },
    onPointerDown({ pointerType, currentTarget }: PointerEvent) {
      press.current = {};
      if (pointerType !== "touch") return;
      press.current.timer = setTimeout(() => {
        if (document.querySelector(".drag-ghost")) return;
        press.current.long = true;
        show(currentTarget);
      }, LONG_PRESS_MS);
    },
    onPointerUp: endPress,
    onPointerCancel: endPress,
    onClickCapture(event: MouseEvent) {
      if (press.current.long) event.stopPropagation();
      press.current.long = false;
    },
    onContextMenu: (event: MouseEvent) => id && event.preventDefault(),
    onFocus: ({ currentTarget }: FocusEvent) => currentTarget.matches(":focus-visible") && show(currentTarget),
    // The release of a long press may take the focus away, onto the large card.
    onBlur: () => press.current.long || hide(),
    /** For elements whose click has no other meaning. */
    onClick: ({ currentTarget }: MouseEvent) => show(currentTarget),
  };
}
