import { useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { useAction } from "../hooks/useAction";
import { openTable, savedSeat, saveRematchSeat } from "../storage/seats";
import { type Live, usePlayerName } from "../table/context";
import { forEachLocalSeat } from "../table/localSeats";
import { Chat } from "../ui/Chat";
import { ProblemText } from "../ui/ProblemText";

/** Goes to the rematch's table. It does so by itself if the rematch begins while this is mounted. */
export function useFollowingRematch({ latest, social }: Live): () => void {
  const [, navigate] = useLocation();
  const table = social.rematch_table;
  const [wasBegun] = useState(table !== null);
  function follow() {
    if (!table) return;
    saveRematchSeat(latest.id, table);
    navigate(`/table/${table}`);
  }
  const followNow = useEffectEvent(follow);
  useEffect(() => {
    if (table && !wasBegun) followNow();
  }, [table, wasBegun]);
  return follow;
}

/** The way to another match. While a rematch is on offer it shows who is ready, and the chat. */
export function Rematch({ live: { api, latest, social }, follow }: { live: Live; follow(): void }) {
  const { t } = useTranslation();
  const playerName = usePlayerName(true);
  const { run, enter, busy, problem } = useAction();
  const { id, seat } = latest;
  const saved = savedSeat(id);
  const isRematch = saved?.borrowed || saved?.request.room || social.seated.length > 1;
  const awaited = social.seated.filter((each) => !social.rematch.includes(each));
  const isOnOffer = !social.rematch_table && social.rematch.length > 0 && awaited.length > 0;
  const names = (seats: number[]) => seats.map(playerName).join(", ");

  function mainButton(): [label: string, onClick: () => void] | null {
    if (social.rematch_table) return [t("result.toRematch"), follow];
    if (!saved || seat === null) return null;
    if (!isRematch) return [t("result.again"), () => enter(() => openTable(saved.request))];
    if (isOnOffer && social.rematch.includes(seat))
      return [t("result.cancelRematch"), () => run(() => forEachLocalSeat(id, (each) => each.cancelRematch()))];
    return [t("result.rematch"), () => run(() => forEachLocalSeat(id, (each) => each.rematch()))];
  }

  const button = mainButton();
  return (
    <div className="rematch">
      <p role="status">
        {social.rematch_table && t("result.rematchBegun")}
        {isOnOffer && (
          <>
            {t("result.wantsRematch", { players: names(social.rematch) })}
            <br />
            {t("result.awaited", { players: names(awaited) })}
          </>
        )}
      </p>
      <ProblemText game={latest.game} problem={problem} />
      {button && (
        <button type="button" className="button primary" data-again aria-disabled={busy} onClick={button[1]}>
          {button[0]}
        </button>
      )}
      {isOnOffer && social.allows_chat && <Chat lines={social.chat} send={seat === null ? undefined : api.chat} />}
    </div>
  );
}
