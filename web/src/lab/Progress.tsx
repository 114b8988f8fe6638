import { useTranslation } from "react-i18next";
import type { Running } from "./useRun";

const MINUTES_FROM_S = 90;

export function Progress({ running }: { running: Running }) {
  const { t } = useTranslation("lab");
  const { asked, seconds, finished, seconds_left: left, is_waiting, isStopping } = running;

  function status() {
    if (isStopping || finished === asked) return t("writing");
    if (is_waiting) return t("waiting");
    if (left === null) return t("starting");
    if (seconds) return t("atMostLeft", { seconds: Math.max(1, Math.ceil(left)) });
    if (left >= MINUTES_FROM_S) return t("minutesLeft", { minutes: Math.round(left / 60) });
    return t("secondsLeft", { seconds: Math.max(1, Math.ceil(left)) });
  }

  const done = seconds ? seconds - (left ?? seconds) : finished;
  const counts = { finished: finished.toLocaleString(), asked: asked.toLocaleString() };
  return (
    <div className="lab-progress">
      <progress value={done || undefined} max={seconds ?? asked} aria-label={t("progress")} />
      <span>{t(seconds ? "deals" : "finished", counts)}</span>
      <span data-left>{status()}</span>
    </div>
  );
}
