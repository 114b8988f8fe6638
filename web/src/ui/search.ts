/** Finding things by their names and text, in both languages at once. */
import { disassemble, getChoseong } from "es-hangul";
import type { CatalogueCard, Text } from "../api/schema";

const ONLY_CONSONANTS = /^[ㄱ-ㅎ]+$/;

/** Without case, accents, spacing and punctuation. */
export const normalized = (text: string) =>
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

function haystack(texts: string[]): Haystack {
  const parts = texts.map(normalized);
  return { letters: parts.map(disassemble).join("\n"), initials: parts.map((part) => getChoseong(part)).join("\n") };
}

function matches({ letters, initials }: Haystack, word: string): boolean {
  // Typing ㄹ and then ㅌ gives ㄾ, which this takes apart again.
  const typed = disassemble(word);
  return (ONLY_CONSONANTS.test(typed) ? initials : letters).includes(typed);
}

/** What a search looks through. */
export interface Searched {
  names: string[];
  more: string[];
}

export const inBothLanguages = (texts: Text[]) => texts.flatMap(({ en, ko }) => [en, ko]);

/** A search for the items that have every word of a query. Those that have them in a name come first. */
export function searchBy<Item extends object>(describe: (item: Item) => Searched) {
  const indexed = new WeakMap<Item, { names: Haystack; all: Haystack }>();

  function indexOf(item: Item) {
    let index = indexed.get(item);
    if (!index) {
      const { names, more } = describe(item);
      index = { names: haystack(names), all: haystack([...names, ...more]) };
      indexed.set(item, index);
    }
    return index;
  }

  return <Found extends Item>(items: Found[], query: string): Found[] => {
    const words = query.split(/\s+/).map(normalized).filter(Boolean);
    if (!words.length) return items;
    const found = items.filter((item) => words.every((word) => matches(indexOf(item).all, word)));
    const isNamed = (item: Item) => words.every((word) => matches(indexOf(item).names, word));
    return [...found.filter(isNamed), ...found.filter((item) => !isNamed(item))];
  };
}

export const searchCards = searchBy<CatalogueCard>(({ names, face }) => ({
  names: inBothLanguages(names),
  more: inBothLanguages([face.text, ...("tag_names" in face ? face.tag_names : [])]),
}));
