/** Reading and changing a card's cells, whichever of a sheet's spellings they have. */
import type { CardField, CardForm, CardKind, Text } from "../api/schema";
import type { AnyFace } from "../catalog/gameModule";
import type { Row } from "../collection/packApi";
import { normalized } from "../ui/search";

export const TYPE = "type";

export const isKorean = (text: string) => /\p{Script=Hangul}/u.test(text);

/** A name in each language. One that the row does not give is empty. */
export function namesIn(row: Row, column = "name"): Text {
  const [any = "", en = "", ko = ""] = ["", "_en", "_ko"].map((ending) => row[column + ending]);
  if (en || ko) return { en: en || any, ko: ko || (en ? any : "") };
  return isKorean(any) ? { en: "", ko: any } : { en: any, ko: "" };
}

/** As the built-in sheets have them, unless that would read back otherwise. */
export function withNames(row: Row, { en, ko }: Text, column = "name"): Row {
  const cells = (any: string, en: string, ko: string) => ({
    [column]: any,
    [`${column}_en`]: en,
    [`${column}_ko`]: ko,
  });
  const usual = cells(en || ko, "", en && ko);
  const read = namesIn(usual, column);
  const isUsual = read.en === en && read.ko === ko && !row[`${column}_en`];
  return { ...row, ...(isUsual ? usual : cells("", en, ko)) };
}

export function titleOf(row: Row): Text {
  const { en, ko } = namesIn(row);
  return { en: en || ko, ko: ko || en };
}

/** A face has what each column of card text says, under that column's name. */
export const textIn = (face: AnyFace, column: string): Text => Reflect.get(face, column);

export const choiceIn = (field: CardField, cell = "") =>
  field.choices.find(({ spellings }) => spellings.some((spelling) => normalized(spelling) === normalized(cell)));

export function typeOf(form: CardForm, row: Row): string | undefined {
  const field = form.fields.find(({ column }) => column === TYPE);
  return field && choiceIn(field, row[TYPE])?.cell;
}

export function kindOf(form: CardForm, row: Row = {}): CardKind {
  return form.kinds[typeOf(form, row) ?? ""] ?? Object.values(form.kinds)[0] ?? { blank: {}, choices: {} };
}

/** The row as a card of another type. It keeps each cell that the type allows. */
export function retyped(form: CardForm, row: Row, type: string): Row {
  const next: Row = { ...row, [TYPE]: type };
  const { blank, choices } = kindOf(form, next);
  const before = kindOf(form, row).blank;
  for (const field of form.fields) {
    const { column } = field;
    const isOwn = row[column] && row[column] !== before[column];
    if (field.kind === "number" && !(isOwn && blank[column])) next[column] = blank[column] ?? "";
    const allowed = choices[column];
    if (allowed && !allowed.includes(choiceIn(field, row[column])?.cell ?? "")) next[column] = blank[column] ?? "";
  }
  return next;
}

/** A card of its own, under the first numbered name that none of `others` has. */
export function copyOf(row: Row, others: Row[]): Row {
  const taken = new Set(others.flatMap((other) => Object.values(namesIn(other)).map(normalized)));
  const { en, ko } = namesIn(row);
  for (let number = 2; ; number++) {
    const numbered = (name: string) => name && `${name.replace(/ \d+$/, "")} ${number}`;
    const names = { en: numbered(en), ko: numbered(ko) };
    if (!Object.values(names).some((name) => name && taken.has(normalized(name))))
      return withNames({ ...row, id: "", former_names: "" }, names);
  }
}
