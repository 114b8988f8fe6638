import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { TournamentView } from "../api/schema";
import { Section } from "../ui/Page";
import { pointsText, useEntrantName } from "./wording";

/** A longer row of results would push the names out. */
const MOST_RESULTS = 7;

export function Standings({ view }: { view: TournamentView }) {
  const { t } = useTranslation("tournament");
  const nameOf = useEntrantName(view);
  const { standings, system, own } = view;
  if (view.state === "open")
    return (
      <Section title={t("standings.players")} aside={<span className="hint">{standings.length}</span>}>
        {standings.length === 0 && <p className="hint">{t("standings.nobody")}</p>}
        {standings.length > 0 && (
          <ul className="entrants">
            {standings.map(({ entrant }) => (
              <li key={entrant} aria-current={entrant === own?.entrant || undefined}>
                {nameOf(entrant)}
              </li>
            ))}
          </ul>
        )}
      </Section>
    );
  return (
    <Section title={t("standings.title")}>
      <table className="figures standings">
        <thead>
          <tr>
            <th aria-label={t("standings.rank")}>#</th>
            <th className="figures-name">{t("standings.player")}</th>
            <th className="standings-rounds">{t("standings.rounds")}</th>
            <th>{t("standings.points")}</th>
            {system === "swiss" && (
              <th>
                <abbr title={t("standings.buchholz")}>{t("standings.buchholzShort")}</abbr>
              </th>
            )}
            <th>
              <abbr title={t("standings.berger")}>{t("standings.bergerShort")}</abbr>
            </th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ entrant, rank, status, points, buchholz, sonneborn_berger }) => (
            <tr key={entrant} aria-current={entrant === own?.entrant || undefined}>
              <td>{rank}</td>
              <th scope="row" className="figures-name">
                {nameOf(entrant)} {status !== "playing" && <small>{t(`status.${status}`)}</small>}
              </th>
              <td className="standings-rounds">
                <Results view={view} entrant={entrant} nameOf={nameOf} />
              </td>
              <td className="standings-points">{pointsText(points)}</td>
              {system === "swiss" && <td>{buchholz}</td>}
              <td>{sonneborn_berger}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="hint">{t(`standings.${system}Hint`)}</p>
    </Section>
  );
}

/** One mark for each of the latest rounds. A match that was played leads to its replay. */
function Results(props: { view: TournamentView; entrant: number; nameOf(entrant?: number): string }) {
  const { t } = useTranslation("tournament");
  const { view, entrant, nameOf } = props;
  const rounds = Array.from({ length: view.round }, (_, index) => index + 1).slice(-MOST_RESULTS);
  return rounds.map((round) => {
    const pairing = view.pairings.find((each) => each.round === round && each.entrants.includes(entrant));
    const points = pairing?.points?.[pairing.entrants.indexOf(entrant)];
    if (!pairing || points === undefined) return <span key={round}>{pairing ? "·" : "–"}</span>;
    if (pairing.entrants.length === 1 && !points) return <span key={round}>–</span>;
    const opponent = pairing.entrants.find((each) => each !== entrant);
    const name = opponent === undefined ? t("boards.bye") : nameOf(opponent);
    const title = t("standings.result", { round, name, points: pointsText(points) });
    return pairing.table ? (
      <Link key={round} href={`/replay/${pairing.table}`} title={title} aria-label={title} data-points={points}>
        {pointsText(points)}
      </Link>
    ) : (
      <span key={round} title={title} data-points={points}>
        {pointsText(points)}
      </span>
    );
  });
}
