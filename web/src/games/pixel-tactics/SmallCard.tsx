import { type ComponentProps, type ReactNode, useCallback } from "react";

const TEXTS = ".pt-name > span, .pt-text > span";
const SHORT_NAMES = ".pt-name > [data-fit=none] + i";

function isCut(text: Element) {
  // `scrollWidth` is rounded, and a fraction of a pixel is enough for an ellipsis.
  const words = new Range();
  words.selectNodeContents(text);
  const excess = words.getBoundingClientRect().width - text.getBoundingClientRect().width;
  return excess > 0.01 || text.scrollHeight > text.clientHeight + 2;
}

/** Reads and writes come in batches, so that a whole table is laid out only three times. */
function fit(cards: ParentNode[]) {
  const texts = cards.flatMap((card) => [...card.querySelectorAll(TEXTS)]);
  for (const text of texts) text.removeAttribute("data-fit");
  const tight = texts.filter(isCut);
  for (const text of tight) text.setAttribute("data-fit", "tight");
  const cut = tight.filter(isCut);
  for (const text of cut) text.setAttribute("data-fit", "none");
  const shortNames = cards.flatMap((card) => [...card.querySelectorAll(SHORT_NAMES)]);
  for (const name of shortNames) name.removeAttribute("data-fit");
  for (const name of shortNames.filter(isCut)) name.setAttribute("data-fit", "none");
}

const sizes = new ResizeObserver((entries) => fit(entries.map(({ target }) => target)));
document.fonts.addEventListener("loadingdone", () => fit([document]));

interface Props extends ComponentProps<"span"> {
  /** All that it says. When this changes, it is measured again. */
  words: string;
}

/**
 * The frame of a card on the field or in the hand. A pixel font is sharp at a few sizes only, so a name or an ability
 * cannot scale to its box: where it would be cut it gets the smallest size. If that is cut too, a name gives way to
 * its last word, and an ability to its signs.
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

export function CardName({ name, children }: { name: string; children?: ReactNode }) {
  return (
    <span className="pt-name">
      {children}
      <span>{name}</span>
      <i aria-hidden>{name.split(" ").at(-1)}</i>
    </span>
  );
}
