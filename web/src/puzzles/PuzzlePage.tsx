import { useCallback, useEffect, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { Link, Redirect } from "wouter";
import type { Pool, PuzzleEntry } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";
import { useGameModule } from "../catalog/useGameModule";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { PlayedTable } from "../table/PlayedTable";
import { MessagePage } from "../ui/MessagePage";
import { listPuzzles, puzzleCards, puzzlePath } from "./api";
import { PracticeResult } from "./PracticeResult";
import { PracticeStrip, StripButton, StripLink } from "./PracticeStrip";
import { markSolved, nextUnsolved, puzzleOfDay } from "./progress";
import { Solution } from "./Solution";
import { openSession, type Session } from "./session";
import "./strings";

interface Address {
  game: string;
  id: string;
}

export default function PuzzlePage({ game, id }: Address) {
  const { t } = useTranslation();
  const local = useLocal();
  const { value: puzzles, problem } = useFetched(useCallback(() => listPuzzles(game), [game]));
  if (problem) return <MessagePage message={local(problem.text)} />;
  if (!puzzles) return <MessagePage busy message={t("table.loading")} />;
  if (id === "today") return <Redirect replace to={`/puzzles/${game}/${puzzleOfDay(puzzles)}`} />;
  return <Opened key={id} game={game} id={id} puzzles={puzzles} />;
}

interface Puzzle extends Address {
  puzzles: PuzzleEntry[];
}

function Opened(puzzle: Puzzle) {
  const { game, id } = puzzle;
  const { t } = useTranslation();
  const local = useLocal();
  const module = useGameModule(game);
  const pool = useFetched(useCallback(() => puzzleCards(game, id), [game, id]));
  const [wanted, setWanted] = useState({ number: 0, showsSolution: false });
  const attempt = useFetched(
    useCallback(
      async () => ({ ...wanted, session: await openSession({ path: puzzlePath(game, id) }) }),
      [game, id, wanted],
    ),
  );
  const problem = pool.problem ?? attempt.problem ?? module.problem;
  if (problem) return <MessagePage message={local(problem.text)} onRetry={() => location.reload()} />;
  if (!attempt.stale || !pool.value || !module.value) return <MessagePage busy message={t("table.loading")} />;
  const { number, ...shown } = attempt.stale;
  return (
    <Attempt
      key={number}
      {...shown}
      puzzle={puzzle}
      module={module.value}
      pool={pool.value}
      onRestart={(showsSolution) => setWanted({ number: wanted.number + 1, showsSolution })}
    />
  );
}

interface Props {
  puzzle: Puzzle;
  module: GameModule;
  pool: Pool;
  session: Session;
  showsSolution: boolean;
  onRestart(showsSolution: boolean): void;
}

function Attempt({ puzzle: { game, id, puzzles }, module, pool, session, showsSolution, onRestart }: Props) {
  const { t } = useTranslation("puzzles");
  const { api, playback } = session;
  const frame = useSyncExternalStore(playback.subscribe, playback.frame);
  const { view, seat } = frame?.latest ?? {};
  const isWon = view?.winners.length === 1 && view.winners[0] === seat;
  useEffect(() => {
    if (isWon && !showsSolution) markSolved(game, puzzles, id);
  }, [isWon, showsSolution, game, puzzles, id]);
  if (!frame) return null;

  const at = puzzles.findIndex((each) => each.id === id);
  const name = id === puzzleOfDay(puzzles) ? t("today") : t("numbered", { number: at + 1 });
  const next = nextUnsolved(game, puzzles, id);
  const outcome = !isWon ? "failed" : showsSolution ? "followed" : "solved";
  const strip = (
    <PracticeStrip
      title={t(game === "gwent" ? "winRound" : "winTurn")}
      note={`${name} · ${t(`grade.${puzzles[at]?.grade ?? "easy"}`)}`}
      below={showsSolution && <Solution game={game} id={id} session={session} latest={frame.latest} />}
    >
      <StripButton
        name="solution"
        icon="light-bulb"
        label={t("solution")}
        aria-pressed={showsSolution}
        onClick={() => onRestart(!showsSolution)}
      />
      <StripButton
        name="restart"
        icon="anticlockwise-rotation"
        label={t("restart")}
        onClick={() => onRestart(showsSolution)}
      />
      <StripLink name="list" icon="jigsaw-piece" label={t("all")} href={`/puzzles/${game}`} />
    </PracticeStrip>
  );
  return (
    <PlayedTable {...{ api, pool, playback, frame, strip }} game={module} online live={null} practice>
      {frame.settled.over && (
        <PracticeResult result={isWon ? "won" : "lost"} title={t(outcome)} note={t(`${outcome}Note`)}>
          {isWon && next && (
            <Link href={`/puzzles/${game}/${next}`} className="button primary" data-next>
              {t("next")}
            </Link>
          )}
          {outcome !== "solved" && (
            <button
              type="button"
              className={`button ${isWon ? "" : "primary"}`}
              data-again
              onClick={() => onRestart(false)}
            >
              {t("again")}
            </button>
          )}
          {!isWon && (
            <button type="button" className="button" data-show-solution onClick={() => onRestart(true)}>
              {t("showSolution")}
            </button>
          )}
          <Link href={`/puzzles/${game}`} className="button">
            {t("all")}
          </Link>
        </PracticeResult>
      )}
    </PlayedTable>
  );
}
