import { useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { showProgress } from "../api/profile";
import type { DeckResults, Mode, OwnRating, RatedMatch } from "../api/schema";
import { useGameTitle } from "../catalog/titles";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { useDates, useLevelName, useLocal } from "../i18n";
import { ratedAgainstComputer } from "../setup/setup";
import { openTable, savedSeat } from "../storage/seats";
import { Section } from "../ui/Page";
import { ProblemText } from "../ui/ProblemText";
import { RatingText } from "../ui/RatingText";
import { RatingChart } from "./RatingChart";

const LATEST = 6;

export function Ratings({ modes, ratings }: { modes: Mode[]; ratings: Record<string, OwnRating> }) {
  const { t } = useTranslation(["profile", "shell"]);
  const gameTitle = useGameTitle();
  const levelName = useLevelName();
  const { enter, busy, problem } = useAction();
  const [chosen, setChosen] = useState(new URLSearchParams(location.search).get("game"));
  const rated = modes.flatMap((mode) => [ratings[mode.id] ?? []].flat().map((rating) => ({ mode, rating })));
  const shown = rated.find(({ mode }) => mode.id === chosen) ?? rated[0];

  const playButton = (mode: Mode, level: string, label: string) => (
    <button
      key={mode.id}
      type="button"
      className="button"
      data-play-rated={mode.id}
      aria-disabled={busy}
      onClick={() => enter(() => openTable(ratedAgainstComputer(mode, level, null)))}
    >
      {label}
    </button>
  );

  if (!shown)
    return (
      <Section title={t("ratings.title")}>
        <p>{t("ratings.none")}</p>
        <h3>{t("ratings.first")}</h3>
        <div className="button-row">
          {modes.filter(({ id, family }) => id === family).map((mode) => playButton(mode, "normal", gameTitle(mode)))}
        </div>
        <p className="hint">{t("shell:rating.terms")}</p>
        <ProblemText problem={problem} />
      </Section>
    );
  const { level, matches } = shown.rating;
  return (
    <Section title={t("ratings.title")}>
      <div className="rating-tabs">
        {rated.map(({ mode, rating }) => (
          <button key={mode.id} type="button" aria-pressed={mode === shown.mode} onClick={() => setChosen(mode.id)}>
            <span>{gameTitle(mode)}</span>
            <strong>
              <RatingText {...rating} /> <small>±{rating.deviation}</small>
            </strong>
            <small>{t("ratings.matches", { count: rating.matches })}</small>
          </button>
        ))}
      </div>
      <Progress key={`${shown.mode.id} ${matches}`} game={shown.mode.id} />
      <ProblemText problem={problem} />
      {playButton(shown.mode, level, t("ratings.play", { level: levelName(level) }))}
    </Section>
  );
}

function Progress({ game }: { game: string }) {
  const { value, problem } = useFetched(useCallback(() => showProgress(game), [game]));
  if (!value) return <ProblemText problem={problem} />;
  return (
    <>
      <RatingChart progress={value} />
      {value.decks.length > 0 && <ByDeck decks={value.decks} />}
      <Latest matches={value.matches.slice(-LATEST).reverse()} />
    </>
  );
}

function ByDeck({ decks }: { decks: DeckResults[] }) {
  const { t } = useTranslation("profile");
  const local = useLocal();
  return (
    <table className="figures" data-by-deck>
      <thead>
        <tr>
          <th className="figures-name">{t("ratings.byDeck")}</th>
          <th>{t("ratings.won")}</th>
          <th>{t("ratings.drawn")}</th>
          <th>{t("ratings.lost")}</th>
          <th>{t("ratings.score")}</th>
        </tr>
      </thead>
      <tbody>
        {decks.map(({ deck, won, drawn, lost }) => (
          <tr key={deck.en}>
            <th scope="row" className="figures-name">
              {local(deck)}
            </th>
            <td>{won}</td>
            <td>{drawn}</td>
            <td>{lost}</td>
            <td>{Math.round((100 * (won + drawn / 2)) / (won + drawn + lost))}%</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Latest({ matches }: { matches: RatedMatch[] }) {
  const { t } = useTranslation(["profile", "shell"]);
  const local = useLocal();
  const levelName = useLevelName();
  const { moment } = useDates();

  function against({ table, opponents }: RatedMatch): string {
    const name = opponents.length === 1 && savedSeat(table)?.others?.[0];
    const people = name || t(opponents.length > 1 ? "ratings.people" : "ratings.person");
    const computer = (level: string) => t("shell:table.computer", { level: levelName(level) });
    return [...new Set(opponents)].map((each) => (each === "human" ? people : computer(each))).join(", ");
  }

  return (
    <>
      <h3>{t("ratings.latest")}</h3>
      <ul className="rows">
        {matches.map((match) => (
          <li key={match.table}>
            <Link href={`/replay/${match.table}`} className="rows-text">
              <strong>{`${t(`shell:result.${match.outcome}`)} · ${against(match)}`}</strong>
              <small>{[match.deck && local(match.deck), moment(match.at)].filter(Boolean).join(" · ")}</small>
            </Link>
            <RatingText rating={match.rating} change={match.change} />
          </li>
        ))}
      </ul>
    </>
  );
}
