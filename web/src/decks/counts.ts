import type { CatalogueCard } from "../api/schema";
import type { Counts } from "../collection/deckApi";
import type { Language } from "../i18n";

/** A card's id may be any text, "constructor" too. */
export const copiesOf = (counts: Counts, id: string) => (Object.hasOwn(counts, id) ? (counts[id] ?? 0) : 0);

export const withCopies = (counts: Counts, id: string, copies: number): Counts =>
  Object.fromEntries(Object.entries({ ...counts, [id]: copies }).filter(([, count]) => count > 0));

/** The copies that `counts` has and `other` lacks. */
export const surplus = (counts: Counts, other: Counts) =>
  Object.entries(counts)
    .map(([id, copies]) => [id, copies - copiesOf(other, id)] as const)
    .filter(([, copies]) => copies > 0);

/** Whether a deck can hold only one of the two, as of two leaders or two stratagems. */
export const areRivals = (card: CatalogueCard, other?: CatalogueCard) =>
  other !== undefined && ((card.is_head && other.is_head) || (card.is_side_card && other.is_side_card));

/** The card that stands for a deck: its leader or nexus, or else its first. */
export function coverOf(counts: Counts, cards: Map<string, CatalogueCard>): CatalogueCard | undefined {
  const held = Object.keys(counts).flatMap((id) => cards.get(id) ?? []);
  return held.find(({ is_head }) => is_head) ?? held[0];
}

/** Leaders and nexuses, stratagems, and then the rest from the cheapest. */
export function inOrder(cards: CatalogueCard[], language: Language): CatalogueCard[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return cards.toSorted(
    (a, b) =>
      Number(b.is_head) - Number(a.is_head) ||
      Number(b.is_side_card) - Number(a.is_side_card) ||
      (a.cost ?? 0) - (b.cost ?? 0) ||
      compare(a.face.name[language], b.face.name[language]),
  );
}
