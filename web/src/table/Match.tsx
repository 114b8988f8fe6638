import { useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Pool } from "../api/schema";
import { amendSeat, savedSeat } from "../seats";
import { Interlude } from "../ui/Interlude";
import { Curtain } from "./Curtain";
import { LiveTable, type LiveTableProps } from "./LiveTable";
import { outcomeOf } from "./overlays/Result";
import type { Viewpoint } from "./TablePage";
import { useGameModule } from "./useGameModule";
import { useNextHolder } from "./useNextHolder";

interface Props extends Omit<LiveTableProps, "game" | "pool"> {
  viewpoint: Viewpoint;
  onViewpoint(viewpoint: Viewpoint): void;
}

/** Fetches what drawing a match needs, and hides it while a shared device changes hands. */
export function Match({ viewpoint, onViewpoint, ...table }: Props) {
  const { t } = useTranslation();
  const { api, frame, online } = table;
  const { id, over, seat } = frame.latest;
  const module = useGameModule(frame.latest.game);
  const [offered, setPool] = useState<Pool | "failed">();
  const pool = useMemo(
    () => (typeof offered === "object" ? { ...offered, cards: { ...offered.cards, ...frame.cards } } : offered),
    [offered, frame.cards],
  );
  const [shared] = useState(() => savedSeat(id)?.shared);
  const next = useNextHolder(shared, frame, online);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the end of a match opens its deck lists
  useEffect(() => {
    api.cards().then(setPool, () => setPool((before) => before ?? "failed"));
  }, [api, over]);

  const others = frame.company.names.filter((name, index) => name && (shared || index !== seat)).join("\n");
  const outcome = over && !shared && seat !== null ? outcomeOf(frame.latest.view, seat) : undefined;
  useEffect(
    () => amendSeat(id, { others: others ? others.split("\n") : [], seat: seat ?? undefined, finished: over, outcome }),
    [id, others, seat, over, outcome],
  );

  // Once the curtain has fallen, only a touch lifts it: the device may be in other hands by now.
  const falls = next !== null && viewpoint.revealed;
  useEffect(() => {
    if (falls) onViewpoint({ token: viewpoint.token, revealed: false });
  }, [falls, viewpoint.token, onViewpoint]);

  if (module.value === null) return <Interlude message={t("problem.noGame", { game: frame.latest.game })} />;
  if (module.problem || pool === "failed")
    return <Interlude message={t("problem.offline")} onRetry={() => location.reload()} />;
  if (!module.value || !pool) return <Interlude busy message={t("table.loading")} />;
  if (shared && !over && (next || !viewpoint.revealed)) {
    const holder = next ?? { seat: seat ?? 0, token: viewpoint.token };
    const reveal = (token: string | null) => onViewpoint({ token, revealed: true });
    const decline = next?.decline && (() => next.decline?.().then(() => reveal(viewpoint.token)));
    return (
      <Curtain
        name={frame.company.names[holder.seat] || t("table.player", { number: holder.seat + 1 })}
        onReveal={() => reveal(holder.token)}
        onDecline={decline}
      />
    );
  }
  return <LiveTable {...table} game={module.value} pool={pool} />;
}
