import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { listOpenTables } from "../api/http";
import type { OpenTable } from "../api/schema";
import { savedSeat } from "../storage/seats";

const REFRESH_MS = 10_000;

/** Waiting rooms that anyone may join. */
export function OpenTables({ titleOf }: { titleOf(game: string): string }) {
  const { t } = useTranslation();
  const [tables, setTables] = useState<OpenTable[]>([]);
  useEffect(() => {
    const load = () => document.hidden || listOpenTables().then(setTables, () => setTables([]));
    load();
    const timer = setInterval(load, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  const offered = tables.filter(({ id }) => !savedSeat(id));
  if (!offered.length) return null;
  return (
    <section className="game-list open-tables">
      <header>
        <h2>{t("home.openTables")}</h2>
      </header>
      <ul>
        {offered.map(({ id, game, host, free_seats }) => (
          <li key={id}>
            <Link href={`/table/${id}`}>
              <strong>{titleOf(game)}</strong>
              <small>{[host, t("home.freeSeats", { count: free_seats })].filter(Boolean).join(" · ")}</small>
              <span>{t("home.join")}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
