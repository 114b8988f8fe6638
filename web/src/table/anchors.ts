import type { Touch } from "./draft";

/** The element that stands for a card or place. Where a card is drawn twice, `data-anchor` marks the one to use. */
export function elementOf({ handle, place }: Touch): HTMLElement | null {
  const own = handle === undefined ? `[data-place="${CSS.escape(place ?? "")}"]` : `[data-handle="${handle}"]`;
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  let element = find(`.picker ${own}`) ?? find(`${own}[data-anchor]`) ?? find(own);
  // A hidden card is represented by its nearest visible ancestor.
  while (element && !element.getClientRects().length) element = element.parentElement;
  return element;
}

export function centreOf(element: Element): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
