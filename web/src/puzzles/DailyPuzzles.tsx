import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { Mode } from "../api/schema";
import { useLocal } from "../i18n";
import { Emblem } from "../ui/Emblem";
import { hasSolvedToday } from "./progress";
import "./strings";
import "./daily.css";

/** One line of the first page. It asks the server nothing. */
export function DailyPuzzles({ modes }: { modes: Mode[] }) {
  const { t } = useTranslation("puzzles");
  const local = useLocal();
  const games = modes.filter(({ id, family }) => id === family);
  return (
    <nav className="daily-puzzles" aria-label={t("today")}>
      <span>
        <Emblem icon="jigsaw-piece" />
        {t("today")}
      </span>
      {games.map(({ id, name }) => (
        <Link key={id} href={`/puzzles/${id}/today`} data-daily={id}>
          {local(name)}
          {hasSolvedToday(id) && (
            <span role="img" aria-label={t("isSolved")}>
              ✓
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}
