/** A renamed card keeps its id, and lists its former names, so that decks and other cards still find it. */
import type { Row } from "../collection/packApi";
import { titleOf } from "./rows";

export const FORMER_NAMES = "former_names";

/** The id that the server gives a card with no `id` cell. */
const derivedId = (row: Row) =>
  titleOf(row)
    .en.replace(/['‘’ʼ´`]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

const namesOf = (row: Row) => Object.values(titleOf(row)).map((name) => name.trim());

export const haveSameNames = (one: Row, other: Row) => namesOf(one).join("\n") === namesOf(other).join("\n");

/** `before` is the card as decks and other cards may know it. */
export function renamed(row: Row, before: Row): Row {
  const current = namesOf(row);
  const known = new Set([...(before[FORMER_NAMES] ?? "").split("\n"), ...namesOf(before)]);
  return {
    ...row,
    id: before.id || (derivedId(row) === derivedId(before) ? "" : derivedId(before)),
    [FORMER_NAMES]: [...known].filter((name) => name && !current.includes(name)).join("\n"),
  };
}

/** A new card gets an id of its own if its name would give it one that a renamed card has kept. */
export function withFreeId(row: Row, others: Row[]): Row {
  const derived = derivedId(row);
  const taken = new Set(others.map((other) => other.id || derivedId(other)));
  if (!derived || !others.some((other) => other.id === derived && derivedId(other) !== derived))
    return { ...row, id: "" };
  let number = 2;
  while (taken.has(`${derived}-${number}`)) number++;
  return { ...row, id: `${derived}-${number}` };
}
