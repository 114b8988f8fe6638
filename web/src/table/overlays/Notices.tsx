import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { ProblemText } from "../../ui/ProblemText";
import { useTable } from "../context";
import { stopInspecting } from "../inspection";

export function Notices({ online, children }: { online: boolean; children: ReactNode }) {
  const { t } = useTranslation();
  const { state, selection, live } = useTable();
  const problem = selection.problem ?? live?.action.problem;
  // On a phone the large card would cover it.
  useEffect(() => {
    if (problem) stopInspecting();
  }, [problem]);
  return (
    <div className="notices">
      {!online && (
        <div className="panel" data-offline>
          <p className="problem" role="alert">
            {t("problem.lost")}
          </p>
        </div>
      )}
      {problem && (
        <div className="panel" data-refusal>
          <ProblemText game={state.game} problem={problem} />
          <button
            type="button"
            className="icon-button"
            aria-label={t("close")}
            onClick={selection.problem ? selection.dismissProblem : live?.action.dismiss}
          >
            ×
          </button>
        </div>
      )}
      {children}
    </div>
  );
}
