/** What a card has been given or lent, as the small marks that stand for it. */
import type { Status } from "../api/schema";

export const STATUS_ICONS: Record<string, string> = {
  marker: "token",
  shield: "bordered-shield",
  ability: "scroll-unfurled",
  trait: "sparkles",
  number: "abacus",
  bonus: "upgrade",
  timer: "stopwatch",
  value: "upgrade",
  profit: "receive-money",
  tribute: "coins",
  fee: "two-coins",
  tally: "cycle",
  remembered: "brain",
  lasting: "gavel",
};

/** The kinds whose mark shows what a number is now. */
const NUMBERS = ["value", "profit", "tribute", "fee", "tally"];

export interface StatusMark {
  kind: string;
  /** The number to show with it, if any. */
  count?: number;
}

/** One mark for each kind of status. Counters and shields add up, and the timer that runs out first stands for all. */
export function statusMarks(statuses: Status[] = []): StatusMark[] {
  return [...new Set(statuses.map(({ kind }) => kind))].map((kind) => {
    const amounts = statuses.filter((each) => each.kind === kind).map(({ amount }) => amount);
    if (kind === "timer") return { kind, count: Math.min(...amounts) };
    if (NUMBERS.includes(kind)) return { kind, count: amounts[0] };
    return kind === "marker" || kind === "shield"
      ? { kind, count: amounts.reduce((sum, each) => sum + each) }
      : { kind };
  });
}
