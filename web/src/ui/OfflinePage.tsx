import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { checkHealth } from "../api/http";
import { MessagePage } from "./MessagePage";

const RETRY_MS = 3000;

/** Stands in for a page that could not load. It keeps calling the server, whose answer makes `useFetched` try again. */
export function OfflinePage() {
  const { t } = useTranslation();
  useEffect(() => {
    const timer = setInterval(() => checkHealth().catch(() => undefined), RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  return <MessagePage message={t("problem.offline")} onRetry={() => location.reload()} />;
}
