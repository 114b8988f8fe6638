import { useEffect, useEffectEvent } from "react";
import { stopInspecting } from "./inspection";
import type { Selection } from "./useSelection";

const SLACK_PX = 10;

/**
 * Dragging a card is touching it, then touching where it is dropped. A copy follows the pointer, because picking
 * the card up may move the original to another zone. A drop on `data-drop-zone` confirms a card with no destination.
 */
export function useDragging(selection: Selection): void {
  const startDrag = useEffectEvent(selection.startDrag);
  const drop = useEffectEvent((on: Element | null) => {
    const spot = on?.closest<HTMLElement>(".spot:not([data-lit=card], [data-picked])");
    const { confirm } = selection.draft;
    if (confirm && on?.closest("[data-drop-zone]")) selection.choose(confirm);
    else if (selection.picked !== null) spot?.click();
  });

  useEffect(() => {
    let drag: AbortController | undefined;

    function begin(down: PointerEvent) {
      const card = down.target instanceof Element && down.target.closest<HTMLElement>("[data-lit=card], [data-picked]");
      if (!card || down.button !== 0 || !down.isPrimary) return;
      // Where the cards lie in a list that scrolls, a moving finger scrolls it.
      if (down.pointerType === "touch" && getComputedStyle(card).touchAction !== "none") return;
      // A finger is captured by what it first touched, which would hide what it passes over.
      (down.target as Element).releasePointerCapture(down.pointerId);
      drag?.abort();
      drag = new AbortController();
      follow(card, down, drag);
    }

    function follow(card: HTMLElement, down: PointerEvent, control: AbortController) {
      const { signal } = control;
      let ghost: HTMLElement | undefined;
      const move = ({ clientX, clientY }: PointerEvent) => {
        if (!ghost && Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLACK_PX) {
          ghost = ghostOf(card);
          stopInspecting();
          startDrag(Number(card.dataset.handle));
        }
        if (ghost) ghost.style.translate = `${clientX}px ${clientY}px`;
      };
      const release = ({ clientX, clientY }: PointerEvent) => {
        control.abort();
        if (!ghost) return;
        drop(document.elementFromPoint(clientX, clientY));
        swallowClick();
      };
      signal.addEventListener("abort", () => ghost?.remove());
      window.addEventListener("pointermove", move, { signal });
      window.addEventListener("pointerup", release, { signal });
      window.addEventListener("pointercancel", () => control.abort(), { signal });
    }

    window.addEventListener("pointerdown", begin);
    return () => {
      window.removeEventListener("pointerdown", begin);
      drag?.abort();
    };
  }, []);
}

function ghostOf(card: HTMLElement): HTMLElement {
  const ghost = document.createElement("div");
  ghost.className = "drag-ghost";
  ghost.inert = true;
  ghost.style.width = `${card.offsetWidth}px`;
  ghost.style.height = `${card.offsetHeight}px`;
  ghost.append(...card.cloneNode(true).childNodes);
  document.body.append(ghost);
  return ghost;
}

/** A drag that ends where it began is followed by a click, which would put the card down again. */
function swallowClick() {
  const swallow = (event: Event) => event.stopPropagation();
  window.addEventListener("click", swallow, true);
  setTimeout(() => window.removeEventListener("click", swallow, true));
}
