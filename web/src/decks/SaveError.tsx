import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAction } from "../hooks/useAction";
import type { Saving } from "../storage/saver";
import { ProblemText } from "../ui/ProblemText";

const CHANGED_ELSEWHERE = 409;

interface Props {
  failure: NonNullable<Saving<unknown>["failure"]>;
  onRetry(overwrite: boolean): void;
  copyLabel: string;
  /** Saves the work as something new. */
  onCopy?(): Promise<unknown>;
  /** More buttons. */
  children?: ReactNode;
}

/** Why a change was not saved, and the ways to save it after all. */
export function SaveError({ failure, onRetry, copyLabel, onCopy, children }: Props) {
  const { t } = useTranslation(["decks", "shell"]);
  const { run, problem } = useAction();
  const isConflict = failure.status === CHANGED_ELSEWHERE;
  return (
    <div className="deck-failure">
      <ProblemText problem={problem ?? failure.problem} />
      <button type="button" className="button small" onClick={() => onRetry(isConflict)}>
        {t(isConflict ? "overwrite" : "shell:problem.retry")}
      </button>
      {onCopy && failure.status && (
        <button type="button" className="button small" onClick={() => run(onCopy)}>
          {copyLabel}
        </button>
      )}
      {children}
    </div>
  );
}
