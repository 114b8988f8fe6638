import { type ComponentProps, useCallback } from "react";

const TEXTS = ".pt-name > span, .pt-text > span";

function isCut(text: Element) {
  // `scrollWidth` is rounded, and a fraction of a pixel is enough for an ellipsis.
  const words = new Range();
  words.selectNodeContents(text);
  const excess = words.getBoundingClientRect().width - text.getBoundingClientRect().width;
  return excess > 0.01 || text.scrollHeight > text.clientHeight + 2;
}

/** All the reads come between the writes, so that a whole table is laid out only once more. */
function fit(cards: ParentNode[]) {
  const texts = cards.flatMap((card) => [...card.querySelectorAll(TEXTS)]);
  for (const text of texts) text.removeAttribute("data-tight");
  for (const text of texts.filter(isCut)) text.setAttribute("data-tight", "");
}

const sizes = new ResizeObserver((entries) => fit(entries.map(({ target }) => target)));
document.fonts.addEventListener("loadingdone", () => fit([document]));

interface Props extends ComponentProps<"span"> {
  /** All that it says. When this changes, it is measured again. */
  words: string;
}

/**
 * The frame of a card on the field or in the hand. A pixel font is sharp at a few sizes only, so a name or an ability
 * cannot scale to its box: where it would be cut it gets `data-tight`, and the smallest size.
 */
export function SmallCard({ words, className = "", ...rest }: Props) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new ref is observed, and so measured, afresh
  const measured = useCallback(
    (card: HTMLElement) => {
      sizes.observe(card);
      return () => sizes.unobserve(card);
    },
    [words],
  );
  return <span ref={measured} className={`pt-card ${className}`} {...rest} />;
}
