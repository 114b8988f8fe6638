import { useCallback, useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { Pool } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";
import { useGameModule } from "../catalog/useGameModule";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { fetchReplay } from "../replay/frames";
import { PlayedTable } from "../table/PlayedTable";
import { MessagePage } from "../ui/MessagePage";
import { PracticeResult } from "./PracticeResult";
import { PracticeStrip, StripButton, StripLink } from "./PracticeStrip";
import { openSession, type Session, type Trail } from "./session";
import "./strings";

interface Address {
  /** The replay's id. */
  id: string;
  seat: number;
  /** How many of the record's actions stand. */
  at: number;
}

/** The trail is kept in the tab's history, so that a reload goes on from it. */
function openRetry({ id, seat, at }: Address) {
  const address = location.pathname;
  return openSession({
    path: `/client/replays/${encodeURIComponent(id)}/retry`,
    fixed: { seat, at },
    opening: { opens: true },
    trail: history.state?.trail,
    onTrail: (trail) => location.pathname === address && saveTrail(trail),
  });
}

const saveTrail = (trail: Trail) => history.replaceState({ trail }, "");

/** A position of a finished match, played on against the computer. */
export default function RetryPage(address: Address) {
  const { t } = useTranslation();
  const local = useLocal();
  const { value: replay, problem } = useFetched(useCallback(() => fetchReplay(address.id), [address.id]));
  const [restarts, setRestarts] = useState(0);
  function restart() {
    saveTrail([]);
    setRestarts(restarts + 1);
  }
  if (problem) return <MessagePage message={local(problem.text)} />;
  if (!replay) return <MessagePage busy message={t("table.loading")} />;
  return <Opened key={restarts} {...address} game={replay.game} pool={replay.pool} onRestart={restart} />;
}

interface Props extends Address {
  game: string;
  pool: Pool;
  onRestart(): void;
}

function Opened(props: Props) {
  const { id, seat, at, game, onRestart } = props;
  const { t } = useTranslation();
  const local = useLocal();
  const module = useGameModule(game);
  const session = useFetched(useCallback(() => openRetry({ id, seat, at }), [id, seat, at]));
  const problem = session.problem ?? module.problem;
  if (problem) return <MessagePage message={local(problem.text)} onRetry={onRestart} />;
  if (!session.value || !module.value) return <MessagePage busy message={t("table.loading")} />;
  return <Retry {...props} session={session.value} module={module.value} />;
}

function Retry({ id, seat, at, pool, session, module, onRestart }: Props & { session: Session; module: GameModule }) {
  const { t } = useTranslation(["puzzles", "shell"]);
  const local = useLocal();
  const { api, playback } = session;
  const frame = useSyncExternalStore(playback.subscribe, playback.frame);
  const { run, busy, problem } = useAction();
  const isComputersMove = frame !== null && !frame.latest.over && !frame.latest.choices.length;
  const goOn = useEffectEvent(() => run(session.goOn));
  useEffect(() => {
    if (isComputersMove && !busy && !problem) goOn();
  }, [isComputersMove, busy, problem]);
  if (!frame) return null;

  const review = `/replay/${id}?review&seat=${seat}&at=${at}`;
  const { winners } = frame.settled.view;
  const result = !winners.length ? "drawn" : winners.includes(seat) ? "won" : "lost";
  const strip = (
    <PracticeStrip title={t("retry")} note={t("retryNote")}>
      <StripButton name="restart" icon="anticlockwise-rotation" label={t("restart")} onClick={onRestart} />
      <StripLink name="review" icon="magnifying-glass" label={t("backToReview")} href={review} />
    </PracticeStrip>
  );
  const notices = problem && (
    <div className="panel offer" role="alert">
      <p>{local(problem.text)}</p>
      <button type="button" className="button small" onClick={() => run(session.goOn)}>
        {t("shell:problem.retry")}
      </button>
    </div>
  );
  return (
    <PlayedTable {...{ api, pool, playback, frame, strip, notices }} game={module} online live={null} practice>
      {frame.settled.over && (
        <PracticeResult result={result} title={t(`shell:result.${result}`)} note={t("retryNote")}>
          <button type="button" className="button primary" data-again onClick={onRestart}>
            {t("again")}
          </button>
          <Link href={review} className="button">
            {t("backToReview")}
          </Link>
        </PracticeResult>
      )}
    </PlayedTable>
  );
}
