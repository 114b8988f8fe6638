import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { problemOf, stagePart } from "../api/http";
import type { PackReport, Problem, StagedPart, UnsupportedCard } from "../api/schema";
import { useLocal } from "../i18n";
import { ProblemText } from "../ui/ProblemText";

export function ImportReport({ pack, report }: { pack: string; report: PackReport }) {
  const { t } = useTranslation();
  const { file_name: file, playable, unsupported, unreleased, reread, reworded } = report;
  return (
    <>
      <p role="status" data-import-report>
        {t("cards.playable", { file, playable, all: playable + unsupported.length })}
        {unreleased > 0 && ` ${t("cards.unreleased", { number: unreleased })}`}
      </p>
      {unsupported.length > 0 && (
        <details>
          <summary>{t("cards.unsupported", { count: unsupported.length })}</summary>
          <p className="hint">{t("cards.rewordHint")}</p>
          <Reasons cards={unsupported} />
        </details>
      )}
      {reworded.length > 0 && (
        <details data-reworded-cards>
          <summary>{t("cards.reworded", { number: reworded.length })}</summary>
          <p className="hint">{t("cards.rewordedHint")}</p>
          <Reasons cards={reworded} />
        </details>
      )}
      <IdleCards pack={pack} first={report} />
      {reread.length > 0 && (
        <details open>
          <summary>{t("cards.reread", { number: reread.length })}</summary>
          <Reasons cards={reread} />
        </details>
      )}
    </>
  );
}

/** What staging has found. The import stages only its first cards, and the rest are staged when asked for. */
function IdleCards({ pack, first }: { pack: string; first: StagedPart }) {
  const { t } = useTranslation();
  const [{ idle, unstaged }, setStaged] = useState(first);
  const [isStaging, setStaging] = useState(false);
  const [problem, setProblem] = useState<Problem>();

  useEffect(() => {
    if (!isStaging || !unstaged) return;
    let isWanted = true;
    setProblem(undefined);
    stagePart(pack, unstaged).then(
      (part) => isWanted && setStaged((before) => ({ ...part, idle: [...before.idle, ...part.idle] })),
      (error) => {
        setProblem(problemOf(error));
        setStaging(false);
      },
    );
    return () => {
      isWanted = false;
    };
  }, [pack, isStaging, unstaged]);

  if (!idle.length && !first.unstaged) return null;
  return (
    <details data-idle-cards>
      <summary>
        {unstaged ? t("cards.unstaged", { number: unstaged }) : t("cards.idle", { number: idle.length })}
      </summary>
      <p className="hint">{t("cards.idleHint")}</p>
      {unstaged > 0 && (
        <div className="card-source-buttons">
          <button type="button" className="button small" onClick={() => setStaging(!isStaging)}>
            {t(isStaging ? "cards.stopStaging" : "cards.stage")}
          </button>
          {isStaging && (
            <progress aria-label={t("cards.stage")} value={first.unstaged - unstaged} max={first.unstaged} />
          )}
        </div>
      )}
      <ProblemText problem={problem} />
      {idle.length > 0 && <Reasons cards={idle} />}
    </details>
  );
}

function Reasons({ cards }: { cards: UnsupportedCard[] }) {
  const local = useLocal();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the list must scroll by keyboard
    <ul tabIndex={0}>
      {[...cards.entries()].map(([index, { name, reason }]) => (
        <li key={index}>
          <b>{local(name)}</b> {local(reason)}
        </li>
      ))}
    </ul>
  );
}
