import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

interface Props {
  message: string;
  busy?: boolean;
  onRetry?(): void;
  /** More buttons. */
  children?: ReactNode;
}

/** A page with nothing to show but a message. */
export function MessagePage({ message, busy, onRetry, children }: Props) {
  const { t } = useTranslation();
  return (
    <main className="message-page" aria-busy={busy}>
      <img src="/favicon.svg" alt="" width="72" height="72" />
      <p role={busy ? "status" : "alert"}>{message}</p>
      <div className="button-row">
        {onRetry && (
          <button type="button" className="button primary" onClick={onRetry}>
            {t("problem.retry")}
          </button>
        )}
        {children}
        {!busy && (
          <a className="button" href="/">
            {t("table.home")}
          </a>
        )}
      </div>
    </main>
  );
}
