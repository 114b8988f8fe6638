import { useTranslation } from "react-i18next";
import { usePlayerName } from "../../table/context";
import { Castle, Portrait, Tombstone } from "./art/Portrait";
import { Damage, LifeBar, Stats } from "./Stats";
import { fightersOf, leaderOf, seatOf, usePixel } from "./usePixel";

/** How each leader or wall ended, and who still stood beside it. The viewer's team comes first. */
export function Summary() {
  const { t } = useTranslation("pixel");
  const playerName = usePlayerName();
  const { view, pool, me } = usePixel();
  if (view.draft) return null;
  const seats = [...view.seats.keys()].sort((one, other) => ((one ^ me) % 2) - ((other ^ me) % 2));
  return (
    <div className="pt-summary" data-seats={seats.length}>
      {seats.map((seat) => {
        const leader = leaderOf(view, seat);
        const face = pool.cards[leader?.id ?? ""];
        const { walls } = seatOf(view, seat);
        const heroes = fightersOf(view, seat).filter((fighter) => !fighter.leader && !fighter.corpse);
        if (!leader && view.phase === "leaders") return null;
        return (
          <figure key={seat} data-lost={(view.winners.length > 0 && !view.winners.includes(seat)) || undefined}>
            <b>{playerName(seat)}</b>
            {leader && face ? (
              <Portrait face={face} leader>
                <Stats printed={leader.corpse ? { ...leader, life: 0 } : leader} />
                <Damage amount={leader.damage} />
              </Portrait>
            ) : (
              <span className="pt-portrait">{walls ? <Castle /> : <Tombstone />}</span>
            )}
            {leader && <LifeBar fighter={leader} />}
            <figcaption>
              {walls
                ? t("wallsLeft", { amount: walls.reduce((sum, cards) => sum + cards) })
                : view.duel
                  ? t("losses", { amount: view.duel.losses[seat], most: view.duel.of_one })
                  : t("heroesLeft", { amount: heroes.length })}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}
