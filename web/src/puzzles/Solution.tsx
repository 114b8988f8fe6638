import { useCallback } from "react";
import { useTranslation } from "react-i18next";
import { MoveMarks } from "../advice/MoveMarks";
import type { TableState } from "../api/schema";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { useTable } from "../table/context";
import { solutionAfter } from "./api";
import type { Session } from "./session";
import "../advice/advice.css";

interface Props {
  game: string;
  id: string;
  session: Session;
  latest: TableState;
}

/** The winning moves from the table as it stands. They are found again after each, since the defence may change them. */
export function Solution({ game, id, session, latest }: Props) {
  const { t } = useTranslation("puzzles");
  const local = useLocal();
  const { selection } = useTable();
  const action = useAction();
  const { value, problem: unanswered } = useFetched(
    useCallback(
      async () => (latest.over ? null : solutionAfter(game, id, session.trail())),
      [game, id, session, latest],
    ),
  );
  const problem = unanswered ?? action.problem;
  const [first] = value?.moves ?? [];
  const isReady = selection.asked && !selection.busy && !action.busy;

  function play() {
    const [step, ...then] = first?.map((each) => each.action) ?? [];
    if (!step || !isReady) return;
    selection.cancel();
    action.run(() => session.api.answer({ decision: latest.decision, action: step, then }));
  }

  return (
    <div className="puzzle-solution" aria-live="polite">
      {problem ? (
        <p>{local(problem.text)}</p>
      ) : first ? (
        <ol>
          {[...(value?.moves ?? []).entries()].map(([index, steps]) => (
            <li key={index}>{steps.map(({ label }) => local(label)).join(" → ")}</li>
          ))}
        </ol>
      ) : (
        <p>{!latest.over && t(value ? "strayed" : "thinking")}</p>
      )}
      <button
        type="button"
        className="button small primary"
        data-play-solution
        aria-disabled={!first || !isReady}
        onClick={play}
      >
        {t("playIt")}
      </button>
      {first && selection.asked && (
        <MoveMarks moves={[{ steps: first, badge: t("nextMove"), tone: "best", traced: true }]} />
      )}
    </div>
  );
}
