import { useTranslation } from "react-i18next";
import type { PackReport } from "../api/schema";
import { useLocal } from "../i18n";

export function ImportReport({ report }: { report: PackReport }) {
  const { t } = useTranslation();
  const local = useLocal();
  const { file_name: file, playable, unsupported, unreleased } = report;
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
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the list must scroll by keyboard */}
          <ul tabIndex={0}>
            {[...unsupported.entries()].map(([index, { name, reason }]) => (
              <li key={index}>
                <b>{local(name)}</b> {local(reason)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
