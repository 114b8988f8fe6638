/** An ability as a few signs, for a card that has no room for its words. They are read from its printed English. */

export interface Sign {
  glyph: string;
  amount: string;
}

/** Words and their glyph. The words of a condition or a count are taken whole, so that they yield no other sign. */
const SIGNS: [words: RegExp, glyph: string | null][] = [
  [/\bspell:/, "spell"],
  [/\border:/, "order"],
  [/\boperation:/, "operation"],
  [/\btrap: when[^,]*,|\btrap:/, "trap"],
  [/\baction:/, "crown"],
  [/\bat the (?:start|end)[^,]*,/, "timer"],
  [/\b(?:when|whenever|while|if) [^,.]*,/, "when"],
  [/\b(?:for each|with an?|equal to|from your|instead of) [^,.]*?(?=[,.]| and |$)/, null],
  [/\b(?:cannot|cancel|no abilities|ignores)\b[^,.]*?(?=[,.]| and |$)/, "cannot"],
  [/\b(?:(\d+) less|no|at most \d+|prevent(?: the next (\d+))?) damage|\bguard|\bredirect|\bshield/, "shield"],
  [/\bheal(?: (\d+))?(?: all)?(?: damage)?/, "heal"],
  [/(?:\b(\d+) (?:more )?)?\bdamage\b|\bstrikes back/, "damage"],
  [/\branged attack/, "ranged"],
  [/\bintercept/, "intercept"],
  [/([+-]\d+) life/, "life"],
  [/(?:([+-]\d+) )?\battack\b/, "attack"],
  [/\b(?:defeat|falls at once|clear)\b/, "skull"],
  [/\b(?:draw(?: (\d+))?|search|look at|reveal|discards?(?! pile)|return|shuffle)\b/, "cards"],
  [/\b(?:recruit|revive)\b/, "hero"],
  [/\b(?:move|moving)\b/, "move"],
  [/\bswitch/, "switch"],
  [/(?:\b(\d+) )?\bactions?\b|\bcan act\b/, "action"],
  [/\bmarkers?\b/, "marker"],
];

const ANY_SIGN = new RegExp(SIGNS.map(([words], index) => `(?<sign${index}>${words.source})`).join("|"), "g");

/** In the order of the text, each once. A text with no known words gets the sign that only says "an ability". */
export function signsOf(english: string): Sign[] {
  const signs = new Map<string, Sign>();
  for (const match of english.toLowerCase().matchAll(ANY_SIGN)) {
    const glyph = SIGNS.find((_, index) => match.groups?.[`sign${index}`] !== undefined)?.[1];
    const amount = match.slice(1).find((group) => /^[+-]?\d+$/.test(group ?? "")) ?? "";
    if (glyph) signs.set(glyph + amount, { glyph, amount: amount.replace("-", "−") });
  }
  return signs.size || !english ? [...signs.values()] : [{ glyph: "ability", amount: "" }];
}
