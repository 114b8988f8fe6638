/**
 * The stored seats, decks and packs, which the profile holds too. This browser's copies are what pages read.
 * A change is marked until the server has it, so that it outlasts a reload or a lost connection.
 */
import type { HoldingChange, HoldingInfo } from "../api/schema";
import { readStored, storedKeys, writeStored } from "./local";

const KINDS = ["table", "deck", "pack", "import"] as const;
const MARK = "unsynced.";
const LONGEST_NOTE = 8000;

interface Held {
  token: string;
  shared?: Record<number, string>;
  request?: object;
}

export const heldChanges = new EventTarget();

/** A handle stands for a token, and counts only together with the profile's cookie. */
const isHandle = (token: string) => token.startsWith("profile:");
const tokensIn = (held: Held) => Object.values(held.shared ?? [held.token]);
const keyOf = ({ kind, id }: Pick<HoldingInfo, "kind" | "id">) => `${kind}.${id}`;

function read(key: string): Held | undefined {
  const held = readStored<Held>(key);
  return held && tokensIn(held).every((token) => typeof token === "string") ? held : undefined;
}

const heldKeys = () => KINDS.flatMap((kind) => storedKeys(`${kind}.`));
const hasOwnToken = (key: string) => [read(key) ?? []].flat().some((held) => !tokensIn(held).every(isHandle));
const mark = (key: string) => writeStored(MARK + key, Math.random());

/** Stores a seat, a deck or a pack, or takes it off its list. */
export function writeHeld(key: string, value: object | undefined): void {
  if (JSON.stringify(value) === JSON.stringify(readStored(key))) return;
  writeStored(key, value);
  mark(key);
  heldChanges.dispatchEvent(new Event("change"));
}

/** Marks all that this browser holds by a token of its own, so that the profile adopts it. */
export const offerOwnTokens = () => heldKeys().filter(hasOwnToken).forEach(mark);

/** All but the tokens, which the server must not store. */
function noteOf(held: Held): string {
  const shared = held.shared && Object.fromEntries(Object.keys(held.shared).map((seat) => [seat, ""]));
  const note = { ...held, token: undefined, shared };
  const whole = JSON.stringify(note);
  if (whole.length <= LONGEST_NOTE) return whole;
  // Only pasted deck lists can be this long, and only “New match” needs them.
  return JSON.stringify({ ...note, request: { ...held.request, decks: undefined }, borrowed: true });
}

export interface Unsynced {
  change: HoldingChange;
  /** Takes the mark away, unless the thing has changed again. */
  done(): void;
}

export function unsynced(): Unsynced[] {
  return KINDS.flatMap((kind) =>
    storedKeys(`${MARK}${kind}.`).map((markKey) => {
      const [key, stamp] = [markKey.slice(MARK.length), readStored(markKey)];
      const held = read(key);
      const id = key.slice(kind.length + 1);
      return {
        change: { kind, id, tokens: held ? tokensIn(held) : [], note: held ? noteOf(held) : null },
        done: () => void (readStored(markKey) === stamp && writeStored(markKey, undefined)),
      };
    }),
  );
}

function heldFrom({ id, tokens, note, outcome }: HoldingInfo): Held | undefined {
  if (note === null) return undefined;
  const held = JSON.parse(note);
  const shared = held.shared && Object.fromEntries(Object.keys(held.shared).map((seat, at) => [seat, tokens[at]]));
  return { ...held, id, token: tokens[0], shared, ...(outcome && { finished: true, outcome }) };
}

/** Those that the profile has, though this browser still keeps their tokens. */
const adopted = new Set<string>();

/** Takes the profile's version of a thing. Returns whether lists now look different. */
export function receive(holding: HoldingInfo, keepsTokens: boolean): boolean {
  const key = keyOf(holding);
  if (readStored(MARK + key) !== undefined) return false;
  if (keepsTokens && hasOwnToken(key)) {
    adopted.add(key);
    return false;
  }
  const [before, after] = [read(key), heldFrom(holding)];
  writeStored(key, after);
  return (before && noteOf(before)) !== (after && noteOf(after));
}

/** Forgets what came from a profile that this browser no longer has. If it left on purpose, adopted tokens go too. */
export function forgetProfileHoldings(onPurpose: boolean): void {
  for (const key of heldKeys()) if (!hasOwnToken(key) || (onPurpose && adopted.has(key))) writeStored(key, undefined);
  for (const key of storedKeys(MARK)) if (!read(key.slice(MARK.length))) writeStored(key, undefined);
  adopted.clear();
}
