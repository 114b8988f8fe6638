import { useTranslation } from "react-i18next";
import { listModes } from "../api/http";
import type { TournamentView } from "../api/schema";
import { useTitleOf } from "../catalog/titles";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { Emblem } from "../ui/Emblem";
import { MessagePage } from "../ui/MessagePage";
import { Page, Section } from "../ui/Page";
import { ProblemText } from "../ui/ProblemText";
import { SharedLink } from "../ui/SharedLink";
import { Boards } from "./Boards";
import { Organiser } from "./Organiser";
import { isDue, OwnPart } from "./OwnPart";
import { Standings } from "./Standings";
import { useTournament } from "./useTournament";
import { useEntrantName, useSummaryText } from "./wording";
import "./tournament.css";

export default function TournamentPage({ id }: { id: string }) {
  const { t } = useTranslation(["tournament", "shell"]);
  const local = useLocal();
  const { view, problem, isGone, ...rest } = useTournament(id);
  const { value: modes = [] } = useFetched(listModes);
  const summaryText = useSummaryText(useTitleOf(modes));
  const mode = modes.find((each) => each.id === view?.game);
  if (problem && (isGone || !view)) return <MessagePage message={local(problem.text)} />;
  if (!view || !mode) return <MessagePage busy message={t("title")} />;

  const followed = { ...rest, view };
  const about = [summaryText(view), view.rated && t("shell:rating.rated"), view.pack && t("withPack")];
  return (
    <Page
      title={view.name}
      about={about.filter(Boolean).join(" · ")}
      alert={isDue(view) ? `● ${t("own.round", { round: view.round })}` : undefined}
    >
      <div className="page-columns tournament" data-tournament={view.state} data-round={view.round}>
        <div className="page-column">
          <ProblemText problem={problem} />
          {view.state === "finished" && <Winners view={view} />}
          {view.state === "paused" && <p className="panel section">{t("own.paused")}</p>}
          {view.state !== "finished" && <OwnPart followed={followed} mode={mode} />}
          <Standings view={view} />
        </div>
        <div className="page-column">
          {view.state === "open" ? (
            <Section title={t("organiser.invite")} className={view.is_organiser ? "large-code" : ""}>
              <SharedLink load={rest.api.invitation} label={t("organiser.link")} hint={t("organiser.linkHint")} />
            </Section>
          ) : (
            <Boards key={view.round} view={view} />
          )}
          {view.is_organiser && view.state !== "finished" && <Organiser followed={followed} />}
        </div>
      </div>
    </Page>
  );
}

function Winners({ view }: { view: TournamentView }) {
  const { t } = useTranslation("tournament");
  const nameOf = useEntrantName(view);
  const winners = view.standings.filter(({ rank, points }) => rank === 1 && points > 0);
  if (!winners.length || view.pairings.some(({ points }) => !points)) return null;
  return (
    <p className="panel winners">
      <Emblem icon="laurels-trophy" />
      <small>{t(winners.length > 1 ? "standings.winners" : "standings.winner")}</small>
      <strong data-winners>{winners.map(({ entrant }) => nameOf(entrant)).join(", ")}</strong>
    </p>
  );
}
