import { useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Text } from "../api/schema";
import { addOwnDecksToPack, deletePack, packDownloads, uploadIntoPack } from "../collection/packApi";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { Modal } from "../ui/Modal";
import { ProblemText } from "../ui/ProblemText";
import { useWorkshop } from "./context";
import { PackUpload, UploadNotes } from "./PackUpload";
import { forgetPack } from "./packLifecycle";

/** Downloading the pack, uploading a file in its place, and deleting it. */
export function PackFiles({ name, onClose }: { name: string; onClose(): void }) {
  const { t } = useTranslation(["workshop", "shell"]);
  const local = useLocal();
  const [, navigate] = useLocation();
  const { pack } = useWorkshop();
  const gathered = useFetched(useCallback(() => addOwnDecksToPack(pack.id).then(() => true), [pack]));
  const isGathered = Boolean(gathered.value ?? gathered.problem);
  const downloads = useFetched(useCallback(async () => (isGathered ? packDownloads(pack.id) : []), [pack, isGathered]));
  const deleting = useAction();
  const [isAsking, setAsking] = useState(false);
  const [notes, setNotes] = useState<Text[]>();

  async function replace(file: File) {
    const upload = await uploadIntoPack(pack.saver.store.getState().key, file);
    pack.adopt(upload);
    if (upload.notes.length) setNotes(upload.notes);
    else onClose();
  }

  async function remove() {
    await deletePack(pack);
    pack.saver.discard();
    forgetPack(pack.id);
    navigate("/workshop");
  }

  if (notes) return <UploadNotes notes={notes} onClose={onClose} />;
  return (
    <Modal title={t("files")} className="pack-files" onClose={onClose}>
      <h3>{t("download")}</h3>
      <ProblemText problem={downloads.problem ?? gathered.problem} />
      <ul>
        {downloads.value?.map(({ kind, address, lacks }) => (
          <li key={kind}>
            <a className="button" href={address} download data-download={kind}>
              {t(`file.${kind}`)}
            </a>
            <span className="hint">{lacks ? local(lacks) : t("hasAll")}</span>
          </li>
        ))}
      </ul>
      <h3>{t("replaceTitle")}</h3>
      <p className="hint">{t("replaceHint")}</p>
      <PackUpload label={t("replace")} upload={replace} />
      <h3>{t("deletePack")}</h3>
      {isAsking && <p role="alert">{t("deleteHint", { name: name || t("shell:cards.untitled") })}</p>}
      <ProblemText problem={deleting.problem} />
      <button
        type="button"
        className={isAsking ? "button primary" : "button"}
        data-delete-pack
        onClick={({ detail }) => (isAsking ? detail < 2 && deleting.run(remove) : setAsking(true))}
      >
        {t(isAsking ? "deleteForGood" : "deleteAsk")}
      </button>
    </Modal>
  );
}
