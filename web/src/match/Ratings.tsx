import { useCallback } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { SeatRating } from "../api/schema";
import { useFetched } from "../hooks/useFetched";
import type { Live } from "../table/context";
import { RatingText } from "../ui/RatingText";

/** By seat. It is empty unless the match is rated. Only with `isOver` does it come to have the result's changes. */
export function useSeatRatings({ api, social }: Live, isOver: boolean): (SeatRating | null)[] {
  const [isRated, seated] = [social.stakes?.is_rated, social.seated.length];
  // biome-ignore lint/correctness/useExhaustiveDependencies: a newcomer and the end of the match each change them
  const load = useCallback(async () => (isRated ? api.ratings() : []), [api, isRated, seated, isOver]);
  return useFetched(load).stale ?? [];
}

/** What a finished match did to the player's own rating. */
export function NewRating({ live }: { live: Live }) {
  const { t } = useTranslation();
  const own = useSeatRatings(live, true)[live.latest.seat ?? -1];
  if (!own) return null;
  return (
    <Link href={`/profile?game=${live.latest.game}`} className="new-rating" data-new-rating>
      {t("rating.yours")} <RatingText {...own} />
    </Link>
  );
}
