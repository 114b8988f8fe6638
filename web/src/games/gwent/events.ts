/** How each event is played: for how long, with what word flying off its card, and with which card shown large. */
import i18next from "i18next";
import type { CardView, Choice, Event } from "../../api/schema";
import type { FloatingText } from "../../catalog/gameModule";

const OWN_MOVE_MS = 250;
const READING_MS = 1900;
const HIDDEN_PLAY_MS = 900;
const DURATION_MS: Record<string, number> = {
  round: 1200,
  round_end: 2200,
  pass: 1100,
  order: 1100,
  turn: 200,
  mulligan: 0,
  draw: 200,
  place: 480,
  coins: 350,
  spring: 1500,
  reveal: 1200,
  conceal: 350,
  seize: 800,
  set_off: 800,
  transform: 400,
  transformed: 800,
  row_effect: 800,
  secret: 900,
  look: 900,
  bury: 400,
  to_deck: 450,
  chapter: 1000,
  rule_change: 1100,
  raise: 400,
  counter: 400,
  shift: 400,
};

/** The events that have a word under `floatingText` in the strings. */
const TONES: Record<string, FloatingText["tone"]> = {
  destroy: "harm",
  banish: "harm",
  weaken: "harm",
  seize: "harm",
  strengthen: "help",
  charges: "help",
  zeal: "help",
  hasten: "help",
  refresh: "help",
  armor: "plain",
  shield: "plain",
  reset: "plain",
  cleanse: "plain",
  status_end: "plain",
  set_off: "plain",
  spring: "plain",
  transformed: "plain",
  reveal: "plain",
  return: "plain",
  veil: "plain",
  infuse: "plain",
  raise: "plain",
  counter: "plain",
  chapter: "help",
  row_turns: "plain",
  rule_change: "plain",
};

const signed = (amount: number) => `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;

export function duration({ type, card, detail }: Event, mine: boolean): number | undefined {
  if (type === "set_off" && detail === "special") return READING_MS;
  if (mine && (type === "play" || type === "order")) return OWN_MOVE_MS;
  if (type === "play") return card ? READING_MS : HIDDEN_PLAY_MS;
  return DURATION_MS[type];
}

/** The table itself enlarges a played card, so that it can fly on to its row. */
export function spotlight({ type, card, detail }: Event, mine: boolean): CardView | null {
  // No spot on the table shows a special card whose text is only used.
  const isUsed = type === "set_off" && detail === "special";
  const isNews = isUsed || (!mine && ["order", "discard", "spring"].includes(type));
  return (isNews && card) || null;
}

export function floatingText({ type, amount = 0, detail }: Event): FloatingText | undefined {
  if (type === "power" || (type === "grant" && detail === "power"))
    return { text: signed(amount), tone: amount < 0 ? "harm" : "help" };
  const t = i18next.getFixedT(null, "gwent");
  const blanks = { amount: Math.abs(amount), signed: signed(amount) };
  if (type === "strip") return { text: t(`floatingText.${detail}`, blanks), tone: "harm" };
  const tone = TONES[type];
  const word = type === "status_end" && detail === "lock" ? "unlock" : type;
  return tone && { text: t(`floatingText.${word}`, blanks), tone };
}

/** The use of an Order or a Fee, its price, or the leaving of the stratagem that had it. */
export const isBareUse = ({ type, amount = 0, card }: Event, choice: Choice) =>
  type === "order" ||
  (choice.kind === "fee" && type === "coins" && amount < 0) ||
  (choice.kind === "order" && type === "banish" && card?.handle === choice.card);
