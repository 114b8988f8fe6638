import { useEffect, useState } from "react";
import { problemOf } from "../api/http";
import type { Problem, ReviewPart } from "../api/schema";
import { reviewPart } from "./moves";

const NOTHING: ReviewPart = { verdicts: [], reached: 0, total: Number.POSITIVE_INFINITY };
/** What has been worked out, by replay and seat, so that closing a review loses none of it. */
const reviews = new Map<string, ReviewPart>();

/** Asks for one part of a review after another, until it is whole or stopped. */
export function useReview(id: string, seat: number) {
  const key = `${id} ${seat}`;
  const [review, setReview] = useState(reviews.get(key) ?? NOTHING);
  const [halt, setHalt] = useState<{ problem?: Problem } | null>(null);
  const done = review.reached >= review.total;
  const running = !done && !halt;

  useEffect(() => {
    if (!running) return;
    let wanted = true;
    reviewPart(id, { seat, start: review.reached }).then(
      (part) => {
        if (!wanted) return;
        const longer = { ...part, verdicts: [...review.verdicts, ...part.verdicts] };
        reviews.set(key, longer);
        setReview(longer);
      },
      (error) => wanted && setHalt({ problem: problemOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [id, seat, key, review, running]);

  return {
    verdicts: review.verdicts,
    progress: done ? 1 : review.reached / review.total,
    done,
    running,
    problem: halt?.problem,
    toggle: () => setHalt(halt ? null : {}),
  };
}
