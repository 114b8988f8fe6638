import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { DeckCards } from "../api/schema";
import { type Counts, readList, termsOf } from "../collection/deckApi";
import { useAction } from "../hooks/useAction";
import { useLocal } from "../i18n";
import { copyFrom } from "../ui/clipboard";
import { Modal } from "../ui/Modal";
import { ProblemText } from "../ui/ProblemText";
import { useBuilder } from "./context";

interface Props {
  /** What was pasted onto the page, if that opened this. */
  pasted?: string;
  onUse(cards: Counts): void;
  onClose(): void;
}

/** The deck as text, to copy, or to replace by another list. */
export function ListDialog({ pasted, onUse, onClose }: Props) {
  const { t } = useTranslation(["decks", "shell"]);
  const local = useLocal();
  const { draft, check, isOwn } = useBuilder();
  const { run, busy, problem } = useAction();
  const [typed, setTyped] = useState(pasted);
  const [partly, setPartly] = useState<DeckCards>();
  const [copied, setCopied] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const text = typed ?? local(check.lists).trim();

  async function use() {
    const read = partly ?? (await readList(termsOf(draft), text));
    if (read.unread.length && !partly) return setPartly(read);
    onUse(read.cards);
    onClose();
  }

  return (
    <Modal title={t("shell:setup.deckList")} className="deck-dialog" focus={field} onClose={onClose}>
      {isOwn && <p className="hint">{t("listHint")}</p>}
      <textarea
        ref={field}
        rows={12}
        spellCheck={false}
        readOnly={!isOwn}
        aria-label={t("shell:setup.deckList")}
        value={text}
        onChange={({ target }) => {
          setTyped(target.value);
          setPartly(undefined);
          setCopied(false);
        }}
      />
      <ProblemText problem={problem} />
      {partly && (
        <p className="problem" role="alert">
          {partly.unread.map(local).join("\n")}
        </p>
      )}
      <div className="button-row">
        <button type="button" className="button" aria-live="polite" onClick={() => setCopied(copyFrom(field.current))}>
          {t(copied ? "shell:room.copied" : "shell:room.copy")}
        </button>
        {isOwn && (!partly || Object.keys(partly.cards).length > 0) && (
          <button type="button" className="button primary" data-use aria-disabled={busy} onClick={() => run(use)}>
            {t(partly ? "useRest" : "useList")}
          </button>
        )}
      </div>
    </Modal>
  );
}
