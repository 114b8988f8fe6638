import type { CSSProperties } from "react";

/** The most cards that a phone shows in one tier. */
const ONE_TIER = 5;

/** Props for a game's hand, by which a phone lays its cards out in one tier or two. */
export function handTiers(cards: number) {
  const count = Math.max(cards, 1);
  const tiers = count > ONE_TIER ? 2 : 1;
  const style = { "--count": count, "--tiers": tiers, "--per-tier": Math.ceil(count / tiers) };
  return { "data-tiers": tiers, style: style as CSSProperties };
}
