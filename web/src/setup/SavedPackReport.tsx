import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { PackCheck } from "../api/schema";
import { checkPack } from "../collection/packApi";

/** Which of a saved pack's cards a table gets. A pack that does not load is the form's to report. */
export function SavedPackReport({ pack, alone }: { pack: string; alone: boolean }) {
  const { t } = useTranslation();
  const [check, setCheck] = useState<PackCheck>();
  useEffect(() => {
    const asking = new AbortController();
    checkPack(pack, setCheck, asking.signal, alone).then(setCheck, () => setCheck(undefined));
    return () => asking.abort();
  }, [pack, alone]);
  if (!check) return null;
  const { done, total, problems, playable, left_out: leftOut } = check;
  if (!problems) {
    return (
      <label className="card-source-buttons">
        <progress value={done} max={total} />
        {t("cards.compiling", { done, total })}
      </label>
    );
  }
  return (
    <>
      <p role="status" data-pack-report>
        {t("cards.inPlay", { count: playable })}
      </p>
      {leftOut.length > 0 && (
        <details>
          <summary>{t("cards.leftOut", { count: leftOut.length })}</summary>
          <p>{leftOut.map((name) => name || t("cards.nameless")).join(", ")}</p>
        </details>
      )}
    </>
  );
}
