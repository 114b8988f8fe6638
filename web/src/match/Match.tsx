import { useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Pool } from "../api/schema";
import { useGameModule } from "../catalog/useGameModule";
import { savedSeat, updateSeat } from "../storage/seats";
import { MessagePage } from "../ui/MessagePage";
import { LiveTable, type LiveTableProps } from "./LiveTable";
import { PassDevice } from "./PassDevice";
import { outcomeOf } from "./Result";
import type { Viewpoint } from "./TablePage";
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

  const others = frame.social.names.filter((name, index) => name && (shared || index !== seat)).join("\n");
  const outcome = over && !shared && seat !== null ? outcomeOf(frame.latest.view, seat) : undefined;
  useEffect(
    () =>
      updateSeat(id, { others: others ? others.split("\n") : [], seat: seat ?? undefined, finished: over, outcome }),
    [id, others, seat, over, outcome],
  );

  // Once the table is hidden, only a touch shows it again: the device may be in other hands by now.
  const mustHide = next !== null && viewpoint.revealed;
  useEffect(() => {
    if (mustHide) onViewpoint({ token: viewpoint.token, revealed: false });
  }, [mustHide, viewpoint.token, onViewpoint]);

  if (module.value === null) return <MessagePage message={t("problem.noGame", { game: frame.latest.game })} />;
  if (module.problem || pool === "failed")
    return <MessagePage message={t("problem.offline")} onRetry={() => location.reload()} />;
  if (!module.value || !pool) return <MessagePage busy message={t("table.loading")} />;
  if (shared && !over && (next || !viewpoint.revealed)) {
    const holder = next ?? { seat: seat ?? 0, token: viewpoint.token };
    const reveal = (token: string | null) => onViewpoint({ token, revealed: true });
    const decline = next?.decline && (() => next.decline?.().then(() => reveal(viewpoint.token)));
    return (
      <PassDevice
        name={frame.social.names[holder.seat] || t("table.player", { number: holder.seat + 1 })}
        onReveal={() => reveal(holder.token)}
        onDecline={decline}
      />
    );
  }
  return <LiveTable {...table} game={module.value} pool={pool} />;
}
