/** Finding cards by their names and text, in both languages at once. */
import { disassemble, getChoseong } from "es-hangul";
import type { CatalogueCard, Text } from "../api/schema";

const ONLY_CONSONANTS = /^[ㄱ-ㅎ]+$/;

/** Without case, accents, spacing and punctuation. */
const bare = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}\p{P}\s]/gu, "")
    .normalize("NFC")
    .toLowerCase();

/** Hangul is compared letter by letter, so that a syllable which is still being typed matches too. */
interface Haystack {
  letters: string;
  initials: string;
}

function haystack(texts: Text[]): Haystack {
  const parts = texts.flatMap(({ en, ko }) => [bare(en), bare(ko)]);
  return { letters: parts.map(disassemble).join("\n"), initials: parts.map((part) => getChoseong(part)).join("\n") };
}

function holds({ letters, initials }: Haystack, word: string): boolean {
  // Typing ㄹ and then ㅌ gives ㄾ, which this takes apart again.
  const typed = disassemble(word);
  return (ONLY_CONSONANTS.test(typed) ? initials : letters).includes(typed);
}

const indexed = new WeakMap<CatalogueCard, { names: Haystack; all: Haystack }>();

function indexOf(card: CatalogueCard) {
  const { names, face } = card;
  const tags = "tag_names" in face ? face.tag_names : [];
  const index = indexed.get(card) ?? { names: haystack(names), all: haystack([...names, face.text, ...tags]) };
  indexed.set(card, index);
  return index;
}

/** The cards that have every word of the query. Those that have them in a name come first. */
export function search(cards: CatalogueCard[], query: string): CatalogueCard[] {
  const words = query.split(/\s+/).map(bare).filter(Boolean);
  if (!words.length) return cards;
  const found = cards.filter((card) => words.every((word) => holds(indexOf(card).all, word)));
  const isNamed = (card: CatalogueCard) => words.every((word) => holds(indexOf(card).names, word));
  return [...found.filter(isNamed), ...found.filter((card) => !isNamed(card))];
}
