import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { tableApi } from "../api/http";
import type { RematchOffer } from "../api/schema";
import { type SavedSeat, savedSeats, saveRematchSeat } from "../storage/seats";

const REFRESH_MS = 5000;
const MOST_TABLES = 3;
/** A match that began longer ago than this is asked about only once. */
const RECENT_MS = 6 * 3600 * 1000;

/** The last matches between people whose rematch this browser has not been to. */
const candidates = () =>
  savedSeats(true)
    .filter(({ request, shared = {} }) => {
      const people = request.players.filter((player) => player === "human").length;
      return people > Math.max(1, Object.keys(shared).length);
    })
    .slice(0, MOST_TABLES)
    .filter(({ rematch }) => !rematch);

/** Rematches that someone has offered, or that have begun, since the player left the table. */
export function RematchOffers({ titleOf }: { titleOf(game: string): string }) {
  const { t } = useTranslation();
  const [seats] = useState(candidates);
  const [offers, setOffers] = useState<Record<string, RematchOffer>>({});
  useEffect(() => {
    function load({ id }: SavedSeat) {
      const keep = (offer: RematchOffer) => setOffers((others) => ({ ...others, [id]: offer }));
      tableApi(id, null)
        .rematchOffer()
        .then(keep, () => undefined);
    }
    seats.forEach(load);
    const recent = seats.filter(({ startedAt }) => Date.now() - startedAt < RECENT_MS);
    const timer = setInterval(() => document.hidden || recent.forEach(load), REFRESH_MS);
    return () => clearInterval(timer);
  }, [seats]);

  const open = seats.flatMap((seat) => {
    const offer = offers[seat.id];
    return offer?.accepted.length ? { seat, offer } : [];
  });
  if (!open.length) return null;
  return (
    <section className="game-list rematch-offers">
      <header>
        <h2>{t("result.rematch")}</h2>
      </header>
      <ul>
        {open.map(({ seat, offer: { names, accepted, table } }) => {
          const players = accepted.map((each) => names[each] || t("table.player", { number: each + 1 })).join(", ");
          return (
            <li key={seat.id}>
              <Link href={`/table/${table ?? seat.id}`} onClick={() => table && saveRematchSeat(seat.id, table)}>
                <strong>{titleOf(seat.request.game)}</strong>
                <small role="status">{table ? t("result.rematchBegun") : t("result.wantsRematch", { players })}</small>
                <span>{t("home.join")}</span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
