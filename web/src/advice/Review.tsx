import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { RenderedReplay, Verdict, WeighedMove } from "../api/schema";
import { usePhone } from "../hooks/usePhone";
import { usePlayerName, useTable } from "../table/context";
import { ProblemText } from "../ui/ProblemText";
import { ChanceChart, type Point } from "./ChanceChart";
import { type MarkedMove, MoveMarks } from "./MoveMarks";
import { percent, pointsOf, useMoveText } from "./moves";
import { useReview } from "./useReview";
import "./strings";
import "./advice.css";

const MOST_MISTAKES = 5;

interface Props {
  replay: RenderedReplay;
  /** The seats that won, which may be none. Null for a record that stops short of the end. */
  winners: number[] | null;
  frame: number;
  onFrame(frame: number): void;
}

const lossOf = ({ played, better }: Verdict) => (better ? pointsOf(better.chance) - pointsOf(played.chance) : 0);

/** A match as one seat's chances, above its replay. Give it a new key for another seat. */
export function Review({ replay: { frames }, winners, frame, onFrame }: Props) {
  const { t } = useTranslation(["advice", "shell"]);
  const playerName = usePlayerName();
  const { state, me, isOwnSeat } = useTable();
  const { verdicts, progress, done, running, problem, toggle } = useReview(state.id, me);
  const isPhone = usePhone();
  const [opened, setOpened] = useState<Verdict | null>(null);

  const last = Math.max(1, frames.length - 1);
  const frameOf = ({ at }: Verdict) => frames.findLastIndex(({ actions }) => actions <= at);
  const timeOf = (verdict: Verdict) => frameOf(verdict) / last;
  // Moves that nobody hears of, such as a decline, share their frame with the next.
  const here = verdicts.filter((verdict) => frameOf(verdict) === frame);
  const shown = here.find((verdict) => verdict === opened) ?? here.at(-1);
  const mistakes = verdicts
    .filter(lossOf)
    .sort((one, other) => lossOf(other) - lossOf(one))
    .slice(0, MOST_MISTAKES);

  const points: Point[] = verdicts.flatMap((verdict) =>
    [verdict.better, verdict.played].flatMap((move) => (move ? { time: timeOf(verdict), chance: move.chance } : [])),
  );
  if (done && winners) points.push({ time: 1, chance: winners.length ? Number(winners.includes(me)) : 0.5 });

  function open(verdict?: Verdict) {
    if (!verdict) return;
    setOpened(verdict);
    onFrame(frameOf(verdict));
  }
  const openNearest = (time: number) =>
    open(verdicts.toSorted((one, other) => Math.abs(timeOf(one) - time) - Math.abs(timeOf(other) - time))[0]);

  return (
    <section
      className="advice-strip review"
      aria-label={t("shell:replay.review")}
      data-review={done ? "done" : running ? "running" : "stopped"}
    >
      <ChanceChart
        label={isOwnSeat ? t("ownChart") : t("chart", { player: playerName(me) })}
        points={points}
        marks={mistakes.map((each) => ({ time: timeOf(each), chance: each.played.chance, open: () => open(each) }))}
        now={frame / last}
        onPick={openNearest}
      />
      <div className="review-list">
        {done && <span className="hint">{t(mistakes.length ? "costliest" : "flawless")}</span>}
        {!done && (
          <>
            <button type="button" className="button small" data-review-toggle onClick={toggle}>
              {running ? t("shell:cancel") : t("goOn")}
            </button>
            <progress value={progress} aria-label={t("progress")} />
          </>
        )}
        <ol aria-label={t("costliest")}>
          {mistakes.map((verdict, index) => (
            <li key={verdict.at}>
              <button type="button" aria-pressed={verdict === shown} onClick={() => open(verdict)}>
                <span className="sr-only">{t("mistake", { rank: index + 1, loss: lossOf(verdict) })}</span>
                <i className="rank" aria-hidden>
                  {index + 1}
                </i>{" "}
                <span aria-hidden>−{lossOf(verdict)}%</span>
              </button>
            </li>
          ))}
        </ol>
      </div>
      <div className="review-verdict" aria-live="polite">
        <ProblemText problem={problem} />
        {shown && (
          <Link href={`/retry/${state.id}/${me}/${shown.at}`} className="button small" data-retry title={t("retry")}>
            {t(isPhone ? "retryShort" : "retry")}
          </Link>
        )}
        {!problem &&
          (shown ? (
            <Comparison verdict={shown} />
          ) : (
            <p className="hint">{t(running ? "progress" : mistakes.length ? "pick" : "pickPoint")}</p>
          ))}
      </div>
    </section>
  );
}

function Comparison({ verdict: { played, better } }: { verdict: Verdict }) {
  const { t } = useTranslation("advice");
  const moveText = useMoveText();
  const mark = ({ steps, chance }: WeighedMove, name: "played" | "better"): MarkedMove => ({
    steps,
    badge: `${t(name)} ${percent(chance)}`,
    tone: name === "better" ? "best" : better ? "played" : "other",
    traced: true,
  });
  const row = (move: WeighedMove, name: "played" | "better") => (
    <p data-move={name} title={moveText(move)}>
      <b>
        {t(name)} {percent(move.chance)}
      </b>{" "}
      {moveText(move)}
    </p>
  );
  return (
    <>
      {row(played, "played")}
      {better ? row(better, "better") : <p className="hint">{t("sound")}</p>}
      <MoveMarks moves={[mark(played, "played"), ...(better ? [mark(better, "better")] : [])]} />
    </>
  );
}
