import { useCallback } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import { listModes } from "../api/http";
import { listLeaders } from "../api/profile";
import { useGameTitle } from "../catalog/titles";
import { useFetched } from "../hooks/useFetched";
import { useProfile } from "../storage/profile";
import { Emblem } from "../ui/Emblem";
import { OfflinePage } from "../ui/OfflinePage";
import { Page } from "../ui/Page";
import { ProblemText } from "../ui/ProblemText";
import { RatingText } from "../ui/RatingText";
import { Select } from "../ui/Select";
import "./strings";

export default function LeaderboardPage({ game: asked }: { game?: string }) {
  const { t } = useTranslation(["profile", "shell"]);
  const [, navigate] = useLocation();
  const gameTitle = useGameTitle();
  const profile = useProfile((state) => state.profile);
  const { value: modes = [], problem } = useFetched(listModes);
  const game = asked ?? (modes.find(({ id }) => profile?.ratings[id]) ?? modes[0])?.id;
  const leaders = useFetched(useCallback(async () => (game ? listLeaders(game) : undefined), [game]));
  if (problem) return <OfflinePage />;
  return (
    <Page
      title={t("leaderboard")}
      about={t("leaders.hint")}
      links={
        <Link href="/profile" className="button">
          <Emblem icon="meeple" />
          {t("shell:home.profile")}
        </Link>
      }
    >
      <div className="page-narrow">
        <section className="panel section">
          <Select
            name="game"
            label={t("game")}
            hideLabel
            value={game ?? ""}
            options={modes.map((mode) => [mode.id, gameTitle(mode)])}
            onChange={(id) => navigate(`/leaderboard/${id}`, { replace: true })}
          />
          <ProblemText problem={leaders.problem} />
          {leaders.value?.length === 0 && <p>{t("leaders.none")}</p>}
          {leaders.value?.[0] && (
            <table className="figures" data-leaders>
              <thead>
                <tr>
                  <th>{t("leaders.rank")}</th>
                  <th className="figures-name">{t("leaders.player")}</th>
                  <th>{t("ratings.title")}</th>
                  <th>{t("leaders.matches")}</th>
                </tr>
              </thead>
              <tbody>
                {leaders.value.map((leader, index) => (
                  <tr key={leader.name} aria-current={leader.name === profile?.name || undefined}>
                    <td>{index + 1}</td>
                    <th scope="row" className="figures-name">
                      {leader.name}
                    </th>
                    <td>
                      <RatingText {...leader} /> <small>±{leader.deviation}</small>
                    </td>
                    <td>{leader.matches}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </section>
      </div>
    </Page>
  );
}
