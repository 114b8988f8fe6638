import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { useLocal } from "../i18n";
import { savedSeat } from "../seats";
import "./styles/trial.css";

/** At a table that “Try it” opened, the way back to the card. */
export function BackToCard({ table, className }: { table: string; className: string }) {
  const { t } = useTranslation();
  const trial = savedSeat(table)?.trial;
  if (!trial) return null;
  return (
    <Link href={trial.back} className={className} data-back-to-card>
      {t("home.backToCard")}
    </Link>
  );
}

export function TrialStrip({ table }: { table: string }) {
  const local = useLocal();
  const trial = savedSeat(table)?.trial;
  if (!trial) return null;
  return (
    <header className="strip trial-strip">
      <BackToCard table={table} className="button small" />
      <p>{local(trial.note)}</p>
    </header>
  );
}
