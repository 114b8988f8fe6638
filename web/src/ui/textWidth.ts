/** Rough widths of text, from which a style sheet picks a size that fits. */

/** A Hangul syllable is as wide as two Latin letters. */
export const inLatinLetters = (text: string) => text.replace(/\p{Script=Hangul}/gu, "xx");

export const longestWord = (name: string) =>
  Math.max(...name.split(/[\s-]/).map((word) => inLatinLetters(word).length));
