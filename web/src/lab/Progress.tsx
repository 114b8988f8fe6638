import { useTranslation } from "react-i18next";
import type { Running } from "./useRun";

const MINUTES_FROM_S = 90;

export function Progress({ running }: { running: Running }) {
  const { t } = useTranslation("lab");
  const { asked, finished, seconds_left: left, is_waiting, isStopping } = running;

  function status() {
    if (isStopping || finished === asked) return t("writing");
    if (is_waiting) return t("waiting");
    if (left === null) return t("starting");
    if (left >= MINUTES_FROM_S) return t("minutesLeft", { minutes: Math.round(left / 60) });
    return t("secondsLeft", { seconds: Math.max(1, Math.ceil(left)) });
  }

  return (
    <div className="lab-progress">
      <progress value={finished || undefined} max={asked} aria-label={t("progress")} />
      <span>{t("finished", { finished: finished.toLocaleString(), asked: asked.toLocaleString() })}</span>
      <span data-left>{status()}</span>
    </div>
  );
}
