import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { type Live, usePlayerName } from "../context";
import { localStandIns } from "../localSeats";

/** The buttons for leaving a match that is not over. */
export function LeaveButtons({ live: { api, action, latest, social }, onDone }: { live: Live; onDone(): void }) {
  const { t } = useTranslation();
  const playerName = usePlayerName(true);
  const [sure, setSure] = useState(false);
  const { seat } = latest;
  if (seat === null || latest.over || !latest.started) return null;

  function leave(how: () => Promise<unknown>) {
    onDone();
    action.run(how);
  }

  return (
    <div className="button-row">
      {social.stakes && !social.may_concede && latest.players[seat] === "human" && (
        <ConfirmButton
          label={t("social.leave")}
          sureLabel={t("social.reallyConcede")}
          onConfirm={() => leave(() => api.handOver(seat))}
        />
      )}
      {!social.stakes && social.seated.length > 1 && latest.players[seat] === "human" && (
        <button type="button" className="button" data-hand-over onClick={() => leave(() => api.handOver(seat))}>
          {t("social.handOver")}
        </button>
      )}
      {(social.stakes ? [] : localStandIns(latest)).map((each) => (
        <button key={each.seat} type="button" className="button" onClick={() => leave(each.takeBack)}>
          {each.seat === seat ? t("social.return") : t("social.returnOf", { player: playerName(each.seat) })}
        </button>
      ))}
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
