import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { DeckKey, Problem } from "../api/schema";
import { type Draft, deckAddress, saveAsNew } from "../collection/deckApi";
import { type DeckSummary, ownDeck, storeOwnDeck } from "../collection/ownDecks";
import { useLocal } from "../i18n";
import { roomQuery } from "../room/deckBuilding";
import type { Saving } from "../storage/saver";
import { ProblemText } from "../ui/ProblemText";
import { useBuilder } from "./context";
import { SaveError } from "./SaveError";
import type { useDraft } from "./useDraft";

const LONGEST_NAME = 60;

export function NameField({ saving, onChange }: { saving: Saving<DeckKey | null>; onChange(name: string): void }) {
  const { t } = useTranslation("decks");
  const local = useLocal();
  const { draft, check } = useBuilder();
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
    const original = ownDeck(from ?? "");
    storeOwnDeck(key, draft.game, { ...summary, inPack: original ? original.inPack : true });
    navigate(deckAddress(draft.game, key.id) + roomQuery());
  };
}

interface Props {
  drafting: ReturnType<typeof useDraft>;
  summary: DeckSummary;
  /** What to say when saving itself is in order. */
  otherwise?: Problem;
}

export function SaveFailure({ drafting: { draft, saver, saving }, summary, otherwise }: Props) {
  const { t } = useTranslation("decks");
  const copy = useCopying();
  const { failure, key } = saving;
  if (!failure) return <ProblemText problem={otherwise} />;
  const onCopy = key ? () => copy(draft, summary, key.id).then(saver.discard) : undefined;

  function discard() {
    // Drawn at once, so that the browser does not ask about unsaved changes.
    flushSync(saver.discard);
    location.reload();
  }

  return (
    <SaveError failure={failure} onRetry={saver.flush} copyLabel={t("saveAsNew")} onCopy={onCopy}>
      <button type="button" className="button small" data-discard onClick={discard}>
        {t("discard")}
      </button>
    </SaveError>
  );
}
