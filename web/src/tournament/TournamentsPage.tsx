import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { listModes } from "../api/http";
import { useTitleOf } from "../catalog/titles";
import { useFetched } from "../hooks/useFetched";
import { Emblem } from "../ui/Emblem";
import { OfflinePage } from "../ui/OfflinePage";
import { Page, Section } from "../ui/Page";
import { listTournaments } from "./api";
import { NewTournament } from "./NewTournament";
import { useSummaryText } from "./wording";
import "./tournament.css";

export default function TournamentsPage() {
  const { t } = useTranslation("tournament");
  const { value: modes = [], problem } = useFetched(listModes);
  const { value: own } = useFetched(listTournaments);
  const summaryText = useSummaryText(useTitleOf(modes));
  const duels = modes.filter(({ seats }) => seats === 2);
  if (problem) return <OfflinePage />;
  return (
    <Page title={t("title")} about={t("about")}>
      <div className="page-columns tournaments">
        {duels[0] && <NewTournament modes={duels} first={duels[0]} />}
        <Section title={t("mine")}>
          {own?.length === 0 && <p className="hint">{t("none")}</p>}
          {own?.[0] && (
            <ul className="rows">
              {own.map((tournament) => (
                <li key={tournament.id}>
                  <Emblem icon="trophy" />
                  <Link href={`/tournament/${tournament.id}`} className="rows-text">
                    <strong>{tournament.name}</strong>
                    <small>{summaryText(tournament)}</small>
                  </Link>
                </li>
              ))}
            </ul>
          )}
        </Section>
      </div>
    </Page>
  );
}
