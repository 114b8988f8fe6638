import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { useLocal } from "../i18n";
import { savedSeat } from "../storage/seats";
import "./try-card.css";

/** At a table that “Try it” opened, the way back to the card. */
export function BackToCard({ table, className }: { table: string; className: string }) {
  const { t } = useTranslation();
  const tried = savedSeat(table)?.trial;
  if (!tried) return null;
  return (
    <Link href={tried.back} className={className} data-back-to-card>
      {t("home.backToCard")}
    </Link>
  );
}

export function TryCardStrip({ table }: { table: string }) {
  const local = useLocal();
  const tried = savedSeat(table)?.trial;
  if (!tried) return null;
  return (
    <header className="strip try-card-strip">
      <BackToCard table={table} className="button small" />
      <p>{local(tried.note)}</p>
    </header>
  );
}
