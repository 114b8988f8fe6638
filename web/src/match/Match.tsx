import { useCallback, useEffect, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { SeatRequest } from "../api/schema";
import { useGameModule } from "../catalog/useGameModule";
import { useFetched } from "../hooks/useFetched";
import { savedSeat, updateSeat } from "../storage/seats";
import { MessagePage } from "../ui/MessagePage";
import { OfflinePage } from "../ui/OfflinePage";
import { LiveTable } from "./LiveTable";
import { outcomeOf } from "./Result";
import type { OpenSeat } from "./useConnections";

export interface MatchProps {
  seat: OpenSeat;
  sit(seatRequest: SeatRequest): Promise<void>;
  /** Whether the table must leave the open question to the player. */
  isManual?: boolean;
}

/** Fetches what drawing a match needs, and keeps the first page's note of it up to date. */
export function Match(props: MatchProps) {
  const { t } = useTranslation();
  const { api, frame } = props.seat;
  const { id, over, seat } = frame.latest;
  const module = useGameModule(frame.latest.game);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the end of a match opens its deck lists
  const { stale: offered, problem } = useFetched(useCallback(() => api.cards(), [api, over]));
  const pool = useMemo(
    () => offered && { ...offered, cards: { ...offered.cards, ...frame.cards } },
    [offered, frame.cards],
  );

  const shared = useMemo(() => savedSeat(id)?.shared, [id]);
  const others = frame.social.names.filter((name, index) => name && (shared || index !== seat)).join("\n");
  const outcome = over && !shared && seat !== null ? outcomeOf(frame.latest.view, seat) : undefined;
  useEffect(
    () =>
      updateSeat(id, { others: others ? others.split("\n") : [], seat: seat ?? undefined, finished: over, outcome }),
    [id, others, seat, over, outcome],
  );

  if (module.value === null) return <MessagePage message={t("problem.noGame", { game: frame.latest.game })} />;
  if (module.problem || (problem && !pool)) return <OfflinePage />;
  if (!module.value || !pool) return <MessagePage busy message={t("table.loading")} />;
  return <LiveTable {...props} game={module.value} pool={pool} />;
}
