import type { Text } from "../../api/schema";
import { useLocal } from "../../i18n";
import { Glyph } from "./art/Glyph";
import { signsOf } from "./signs";

/** The word that opens a sentence with a colon, such as "Spell:". */
const LEAD_WORD = /((?<=^|\.\s)[^\s.:]+(?: [^\s.:]+)?:)/;

/** An ability's text, with its lead words in bold. */
export function Ability({ text }: { text: Text }) {
  const parts = useLocal()(text).split(LEAD_WORD);
  return [...parts.entries()].map(([index, part]) => (index % 2 ? <b key={index}>{part}</b> : part));
}

/** The same in signs, which a `SmallCard` shows where the words would be cut. */
export function Signs({ text }: { text: Text }) {
  return (
    <i className="pt-signs" aria-hidden>
      {signsOf(text.en).map(({ glyph, amount }) => (
        <i key={glyph + amount} data-sign={glyph}>
          <Glyph name={glyph} />
          {amount}
        </i>
      ))}
    </i>
  );
}
