import { useState } from "react";
import { useTranslation } from "react-i18next";
import { importPack, importProgress, packAddress } from "../api/http";
import type { ImportProgress } from "../api/schema";
import { useAction } from "../hooks/useAction";
import { FileButton } from "../ui/FileButton";
import { ProblemText } from "../ui/ProblemText";

const ASKING_MS = 400;

interface Props {
  game: string;
  /** The pack that was imported before. */
  pack?: string;
  onImported(pack: string): void;
}

/** The button that imports published cards, and how far an import has come. */
export function Importing({ game, pack, onImported }: Props) {
  const { t } = useTranslation();
  const { run, busy, problem } = useAction();
  const [progress, setProgress] = useState<ImportProgress>();

  async function bring(files: File[]) {
    const key = crypto.getRandomValues(new Uint32Array(2)).join("-");
    setProgress(undefined);
    // The import's own request reports any failure.
    const ask = () =>
      importProgress(key).then(
        (now) => now.total > 0 && setProgress(now),
        () => undefined,
      );
    const asking = setInterval(ask, ASKING_MS);
    try {
      onImported((await importPack(game, files, key)).id);
    } finally {
      clearInterval(asking);
    }
  }

  const reading = progress && progress.done < progress.total ? progress : undefined;
  const stage = t(progress && !reading ? "cards.packing" : "cards.importing");
  return (
    <>
      <div className="card-source-buttons">
        <FileButton
          multiple
          label={t(pack ? "cards.importAnother" : "cards.import")}
          disabled={busy}
          onPick={(...files) => run(() => bring(files))}
        />
        {pack && (
          <a className="button small" href={packAddress(pack)} download>
            {t("cards.download")}
          </a>
        )}
        {busy && <progress aria-label={stage} value={reading?.done} max={reading?.total} />}
        <p className="hint" role="status">
          {busy ? stage : !pack && t("cards.importHint")}
          {busy && reading && <span aria-hidden> {`${reading.done} / ${reading.total}`}</span>}
        </p>
      </div>
      <ProblemText problem={problem} />
    </>
  );
}
