import { useTranslation } from "react-i18next";
import type { PackReport, UnsupportedCard } from "../api/schema";
import { useLocal } from "../i18n";

export function ImportReport({ report }: { report: PackReport }) {
  const { t } = useTranslation();
  const { file_name: file, playable, unsupported, unreleased, reread, idle, unstaged } = report;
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
      {idle.length > 0 && (
        <details data-idle-cards>
          <summary>{t("cards.idle", { number: idle.length })}</summary>
          <p className="hint">{t("cards.idleHint")}</p>
          <Reasons cards={idle} />
        </details>
      )}
      {unstaged > 0 && <p className="hint">{t("cards.unstaged", { number: unstaged })}</p>}
      {reread.length > 0 && (
        <details open>
          <summary>{t("cards.reread", { number: reread.length })}</summary>
          <Reasons cards={reread} />
        </details>
      )}
    </>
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
