/** A move that is being built, and the choices that it leaves. Nothing here knows a rule: it only sorts the server's choices. */
import type { Attempt, Choice, Preview } from "../api/schema";

/** Something on the table that can be touched: a card, a place, or a place with a card on it. */
export interface Touch {
  handle?: number;
  place?: string;
}

export type Light = "card" | "target" | "place";

export interface Draft {
  decision: number;
  steps: Choice[];
  /** The outcome of `steps`; null while there are none. */
  preview: Preview | null;
  /** A card that has been picked up, with none of its choices taken yet. */
  held: number | null;
  /** The choice that a second touch of the held card sends. */
  confirm: Choice | null;
  /** Several choices that share the destination just touched. */
  ambiguous: { at: Touch; choices: Choice[] } | null;
  /** A choice that would spend an ability on nothing, and waits for the player to insist. */
  futile: Choice | null;
  sent: boolean;
}

export function blankDraft(decision: number): Draft {
  return { decision, steps: [], preview: null, held: null, confirm: null, ambiguous: null, futile: null, sent: false };
}

export const hasDestination = (choice: Choice) => choice.place !== null || choice.target !== null;

export const ofCard = (choices: Choice[], handle: number | null | undefined) =>
  choices.filter((choice) => choice.card === handle);

export function leadingTo(choices: Choice[], { handle, place }: Touch): Choice[] {
  return choices.filter((choice) => choice.target === handle || choice.place === place);
}

export function lightOf(choices: Choice[], held: number | null, touch: Touch): Light | undefined {
  const [arriving] = leadingTo(ofCard(choices, held), touch);
  if (arriving) return arriving.target === touch.handle ? "target" : "place";
  return ofCard(choices, touch.handle).length ? "card" : undefined;
}

/** Describes a touch that matched no choice, so that the server can say why. */
export function attemptOf(draft: Draft, choices: Choice[], { handle, place }: Touch): Attempt | null {
  const wanted = ofCard(choices, draft.held);
  const wantsTarget = wanted.some((choice) => choice.target !== null);
  const wantsPlace = wanted.some((choice) => choice.place !== null);
  const aiming = draft.held !== null || draft.steps.length > 0 || wantsTarget || wantsPlace;
  if (!aiming) return handle === undefined ? null : { card: handle };
  if (place !== undefined && (handle === undefined || (wantsPlace && !wantsTarget))) return { card: draft.held, place };
  return handle === undefined ? null : { card: draft.held, target: handle };
}
