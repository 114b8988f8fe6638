import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Problem } from "../api/schema";
import { useLocal } from "../i18n";
import { ProblemText } from "../ui/ProblemText";
import { useAction } from "../useAction";
import { type Draft, deckAddress, saveAsNew } from "./api";
import { useBench } from "./context";
import { type DeckSummary, keepDeck } from "./kept";
import type { Saving } from "./saver";
import type { useDraft } from "./useDraft";

const LONGEST_NAME = 60;
const CHANGED_ELSEWHERE = 409;

export function NameField({ saving, onChange }: { saving: Saving; onChange(name: string): void }) {
  const { t } = useTranslation("decks");
  const local = useLocal();
  const { draft, check } = useBench();
  return (
    <div className="deck-name">
      <input
        type="text"
        aria-label={t("name")}
        placeholder={local(check.title)}
        autoComplete="off"
        maxLength={LONGEST_NAME}
        value={draft.name}
        onChange={({ target }) => onChange(target.value)}
      />
      <small className="hint">{saving.failure ? t("unsaved") : saving.key && t("saved")}</small>
    </div>
  );
}

/** Saves a draft as a new deck of this browser's, and opens that. */
export function useCopying(): (draft: Draft, summary: DeckSummary, from?: string) => Promise<void> {
  const [, navigate] = useLocation();
  return async (draft, summary, from) => {
    const key = await saveAsNew(draft, from);
    keepDeck(key, draft.game, summary);
    navigate(deckAddress(draft.game, key.id));
  };
}

interface Props {
  drafting: ReturnType<typeof useDraft>;
  summary: DeckSummary;
  /** What to say when saving itself is in order. */
  otherwise?: Problem;
}

export function SaveFailure({ drafting: { draft, saver, saving }, summary, otherwise }: Props) {
  const { t } = useTranslation(["decks", "shell"]);
  const { run, problem } = useAction();
  const copy = useCopying();
  const { failure, key } = saving;
  if (!failure) return <ProblemText problem={otherwise} />;
  const isConflict = failure.status === CHANGED_ELSEWHERE;
  return (
    <div className="deck-failure">
      <ProblemText problem={problem ?? failure.problem} />
      <button type="button" className="button small" onClick={() => saver.flush(isConflict)}>
        {t(isConflict ? "overwrite" : "shell:problem.retry")}
      </button>
      {key && failure.status && (
        <button type="button" className="button small" onClick={() => run(() => copy(draft, summary, key.id))}>
          {t("saveAsNew")}
        </button>
      )}
    </div>
  );
}
