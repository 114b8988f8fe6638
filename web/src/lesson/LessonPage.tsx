import { useCallback, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import type { GameModule } from "../catalog/gameModule";
import { useGameModule } from "../catalog/useGameModule";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { PlayedTable } from "../table/PlayedTable";
import { MessagePage } from "../ui/MessagePage";
import { LessonResult } from "./LessonResult";
import { LessonStrip } from "./LessonStrip";
import { Pointers } from "./Pointers";
import { type LessonSession, openLesson, rewindTo } from "./session";
import "./strings";
import "./lesson.css";

export default function LessonPage({ game }: { game: string }) {
  const [returns, setReturns] = useState(0);
  function goBack(step: number) {
    rewindTo(step);
    setReturns(returns + 1);
  }
  return <Opened key={returns} game={game} onBack={goBack} />;
}

interface Props {
  game: string;
  onBack(step: number): void;
}

function Opened({ game, onBack }: Props) {
  const { t } = useTranslation();
  const local = useLocal();
  const module = useGameModule(game);
  const session = useFetched(useCallback(() => openLesson(game), [game]));
  const problem = session.problem ?? module.problem;
  if (problem) return <MessagePage message={local(problem.text)} onRetry={() => location.reload()} />;
  if (!session.value || !module.value) return <MessagePage busy message={t("table.loading")} />;
  return <Lesson session={session.value} game={module.value} onBack={onBack} />;
}

function Lesson({ session, game, onBack }: { session: LessonSession; game: GameModule; onBack: Props["onBack"] }) {
  const { api, pool, playback, notes, next } = session;
  const frame = useSyncExternalStore(playback.subscribe, playback.frame);
  const note = frame && notes.get(frame.settled.decision);
  if (!note) return null;
  return (
    <PlayedTable
      {...{ api, game, pool, playback, frame }}
      online
      live={null}
      strip={<LessonStrip note={note} onNext={next} onBack={() => onBack(note.number - 1)} />}
    >
      {frame.settled.over ? <LessonResult note={note} onAgain={() => onBack(1)} /> : <Pointers landmark={note.point} />}
    </PlayedTable>
  );
}
