import * as Dialog from "@radix-ui/react-dialog";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { LessonNote } from "../api/schema";
import { useAction } from "../hooks/useAction";
import { useLocal } from "../i18n";
import { openTable } from "../storage/seats";
import { useTable } from "../table/context";
import { ProblemText } from "../ui/ProblemText";

/** The end of a lesson, with a button that starts a real match. */
export function LessonResult({ note, onAgain }: { note: LessonNote; onAgain(): void }) {
  const { t } = useTranslation("lesson");
  const { t: shell } = useTranslation();
  const local = useLocal();
  const { game } = useTable().state;
  const { enter, busy, problem } = useAction();
  return (
    <Dialog.Root defaultOpen>
      <Dialog.Trigger className="button primary show-result">{shell("result.show")}</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="modal-shade" />
        <Dialog.Content className="result" data-result="won">
          <Dialog.Title>{shell("result.won")}</Dialog.Title>
          <Dialog.Description>{local(note.text)}</Dialog.Description>
          <ProblemText game={game} problem={problem} />
          <div className="button-row">
            <button
              type="button"
              className="button primary"
              data-play
              aria-disabled={busy}
              onClick={() => enter(() => openTable({ game, players: ["human", "easy"] }))}
            >
              {t("play")}
            </button>
            <button type="button" className="button" onClick={onAgain}>
              {t("again")}
            </button>
            <Link href="/" className="button">
              {shell("table.home")}
            </Link>
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
