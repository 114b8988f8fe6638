/** Asking for weighed moves, and putting them into words. */
import { call } from "../api/http";
import type { ReviewPart, ReviewRequest, WeighedMove } from "../api/schema";
import { useLocal } from "../i18n";

export const reviewPart = (id: string, request: ReviewRequest) =>
  call<ReviewPart>(`/client/replays/${encodeURIComponent(id)}/review`, null, request);

/** A chance in whole percent. It is an estimate, so never 0 or 100. */
export const pointsOf = (chance: number) => Math.min(99, Math.max(1, Math.round(chance * 100)));

export const percent = (chance: number) => `${pointsOf(chance)}%`;

export function useMoveText(): (move: WeighedMove) => string {
  const local = useLocal();
  return ({ steps }) => steps.map(({ label }) => local(label)).join(" → ");
}
