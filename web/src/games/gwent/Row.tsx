import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import { useLocal } from "../../i18n";
import { usePlayerName } from "../../table/context";
import { Spot } from "../../table/parts/Spot";
import { Emblem } from "../../ui/Emblem";
import { HiddenAmbush } from "./HiddenAmbush";
import { ROW_ICONS } from "./icons";
import { RowEffect, Weather } from "./RowEffect";
import { TableCard } from "./TableCard";
import { seatOf, useGwent } from "./useGwent";

export function Row({ seat, index }: { seat: number; index: number }) {
  const { t } = useTranslation("gwent");
  const local = useLocal();
  const playerName = usePlayerName();
  const { view, pool, selection } = useGwent();
  const { rows, row_scores, row_effects } = seatOf(view, seat);
  const name = view.row_names[index] ?? "";
  const row = t(`row.${name}`, name);
  const cards = rows[index] ?? [];
  const effect = row_effects[index];
  const score = row_scores[index] ?? 0;
  const title = t("rowOf", { player: playerName(seat), row, score });

  function gap(position: number) {
    const place = `${seat}:${name}:${position}`;
    if (!selection.light({ place })) return null;
    const last = position === cards.length;
    const neighbour = pool.cards[cards[last ? position - 1 : position]?.id ?? ""];
    const card = neighbour ? local(neighbour.name) : t("hiddenAmbush");
    const label = cards.length ? t(last ? "gapAfter" : "gapBefore", { row, card }) : t("emptyRow", { row });
    return (
      <Spot
        key={place}
        place={place}
        label={label}
        className="gw-gap"
        data-first={position === 0 || undefined}
        data-last={last || undefined}
      />
    );
  }

  // Touching the bare row stands for its last gap, unless it is whole rows that are asked for.
  const wantsGap = selection.choices.some((choice) => choice.kind === "place");
  const ground = `${seat}:${name}${wantsGap ? `:${cards.length}` : ""}`;
  const gapIsLit = wantsGap && selection.light({ place: ground });
  return (
    <section className="gw-row" aria-label={title}>
      <div className="gw-row-head">
        {effect && <RowEffect effect={effect} />}
        <span className="gw-row-score" aria-hidden>
          {score}
        </span>
      </div>
      <div className="gw-lane" style={{ "--count": Math.max(cards.length, 1) } as CSSProperties}>
        <Emblem icon={ROW_ICONS[name] ?? "crossed-swords"} className="gw-row-icon" />
        <span className="gw-row-name" aria-hidden>
          {row}
        </span>
        {effect && <Weather key={effect.card.id} effect={effect} />}
        {!gapIsLit && <Spot place={ground} label={title} className="gw-ground" />}
        <div className="gw-cards">
          {[
            ...[...cards.entries()].flatMap(([position, card]) => [
              gap(position),
              card ? (
                <TableCard key={card.handle} card={card} deployed />
              ) : (
                <HiddenAmbush key={`hidden ${position}`} seat={seat} place={`${seat}:${name}:card-${position}`} />
              ),
            ]),
            gap(cards.length),
          ]}
        </div>
      </div>
    </section>
  );
}
