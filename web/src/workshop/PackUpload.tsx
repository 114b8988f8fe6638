import { useTranslation } from "react-i18next";
import type { Text } from "../api/schema";
import { useAction } from "../hooks/useAction";
import { useLocal } from "../i18n";
import { FileButton } from "../ui/FileButton";
import { Modal } from "../ui/Modal";
import { ProblemText } from "../ui/ProblemText";

/** A button that asks for a sheet or a zipped folder, and shows how its upload goes. */
export function PackUpload({ label, upload }: { label: string; upload(file: File): Promise<unknown> }) {
  const { t } = useTranslation("workshop");
  const { run, busy, problem } = useAction();
  return (
    <div className="pack-upload">
      <FileButton
        label={label}
        className=""
        accept=".csv,.tsv,.xlsx,.ods,.zip"
        disabled={busy}
        onPick={(file) => run(() => upload(file))}
      />
      {busy && (
        <label className="pack-progress hint">
          {t("uploading")}
          <progress />
        </label>
      )}
      <ProblemText problem={problem} />
    </div>
  );
}

/** What was odd about an uploaded file. */
export function UploadNotes({ notes, onClose }: { notes: Text[]; onClose(): void }) {
  const { t } = useTranslation("workshop");
  const local = useLocal();
  return (
    <Modal title={t("uploaded")} className="pack-files" onClose={onClose}>
      {[...notes.entries()].map(([index, note]) => (
        <p key={index}>{local(note)}</p>
      ))}
      <button type="button" className="button primary" onClick={onClose}>
        {t("toCards")}
      </button>
    </Modal>
  );
}
