import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Live } from "../context";

/** The buttons for leaving a match that is not over. */
export function LeaveButtons({ live: { api, action, latest, social }, onDone }: { live: Live; onDone(): void }) {
  const { t } = useTranslation();
  const [sure, setSure] = useState(false);
  const { seat } = latest;
  if (seat === null || latest.over || !latest.started) return null;

  function leave(how: () => Promise<unknown>) {
    onDone();
    action.run(how);
  }

  return (
    <div className="button-row">
      {social.seated.length > 1 && latest.players[seat] === "human" && (
        <button type="button" className="button" data-hand-over onClick={() => leave(() => api.handOver(seat))}>
          {t("social.handOver")}
        </button>
      )}
      {social.may_concede && (
        <button
          type="button"
          className={sure ? "button primary" : "button"}
          data-concede
          onClick={() => (sure ? leave(api.concede) : setSure(true))}
        >
          {t(sure ? "social.reallyConcede" : "social.concede")}
        </button>
      )}
    </div>
  );
}
