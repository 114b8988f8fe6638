import { useCallback, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import type { GameModule } from "../games/module";
import { useLocal } from "../i18n";
import { PlayedTable } from "../table/PlayedTable";
import { useGameModule } from "../table/useGameModule";
import { Interlude } from "../ui/Interlude";
import { useFetched } from "../useFetched";
import { Coach } from "./Coach";
import { type Course, openCourse, turnBackTo } from "./course";
import { Graduation } from "./Graduation";
import { Pointers } from "./Pointers";
import "./strings";
import "./lesson.css";

export default function LessonPage({ game }: { game: string }) {
  const [returns, setReturns] = useState(0);
  function goBack(step: number) {
    turnBackTo(step);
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
  const course = useFetched(useCallback(() => openCourse(game), [game]));
  const problem = course.problem ?? module.problem;
  if (problem) return <Interlude message={local(problem.text)} onRetry={() => location.reload()} />;
  if (!course.value || !module.value) return <Interlude busy message={t("table.loading")} />;
  return <Lesson course={course.value} game={module.value} onBack={onBack} />;
}

function Lesson({ course, game, onBack }: { course: Course; game: GameModule; onBack: Props["onBack"] }) {
  const { api, pool, playback, notes, next } = course;
  const frame = useSyncExternalStore(playback.subscribe, playback.frame);
  const note = frame && notes.get(frame.settled.decision);
  if (!note) return null;
  return (
    <PlayedTable
      {...{ api, game, pool, playback, frame }}
      online
      live={null}
      strip={<Coach note={note} onNext={next} onBack={() => onBack(note.number - 1)} />}
    >
      {frame.settled.over ? <Graduation note={note} onAgain={() => onBack(1)} /> : <Pointers landmark={note.point} />}
    </PlayedTable>
  );
}
