import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { useFetched } from "../hooks/useFetched";
import { listTournaments } from "./api";
import { useSummaryText } from "./wording";

/** For the first page: the player's tournaments that are not over. */
export function OwnTournaments({ titleOf }: { titleOf(game: string): string }) {
  const { t } = useTranslation("tournament");
  const summaryText = useSummaryText(titleOf);
  const unfinished = useFetched(listTournaments).value?.filter(({ state }) => state !== "finished");
  if (!unfinished?.length) return null;
  return (
    <section className="game-list own-tournaments">
      <header>
        <h2>{t("mine")}</h2>
      </header>
      <ul>
        {unfinished.map((tournament) => (
          <li key={tournament.id}>
            <Link href={`/tournament/${tournament.id}`}>
              <strong>{tournament.name}</strong>
              <small>{summaryText(tournament)}</small>
              <span>{t("open")}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
