import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useLocal } from "../../i18n";
import { ProblemText } from "../../ui/ProblemText";
import { useTable } from "../context";
import { stopInspecting } from "../inspection";

export function Notices({ online, children }: { online: boolean; children: ReactNode }) {
  const { t } = useTranslation();
  const local = useLocal();
  const { state, selection, live } = useTable();
  const problem = selection.problem ?? live?.action.problem;
  const { futile } = selection.draft;
  // On a phone the large card would cover it.
  useEffect(() => {
    if (problem || futile) stopInspecting();
  }, [problem, futile]);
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
      {futile && (
        <div className="panel offer" data-offer="futile">
          <p role="alert">{t("table.futile", { action: local(futile.label) })}</p>
          <button type="button" className="button small" data-lit="button" data-insist onClick={selection.insist}>
            {t("table.insist")}
          </button>
          <button type="button" className="button small primary" onClick={selection.cancel}>
            {t("cancel")}
          </button>
        </div>
      )}
      {children}
    </div>
  );
}
