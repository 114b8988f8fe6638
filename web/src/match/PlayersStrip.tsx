import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { teamOf } from "../catalog/titles";
import { type Live, usePlayerName } from "../table/context";
import { Emblem } from "../ui/Emblem";
import { ChatDrawer } from "./ChatDrawer";

const TICK_MS = 250;
const LOW_TIME_S = 10;

/** Above the table: who is playing, their clocks, and the chat. */
export function PlayersStrip({ live, receivedAt, online }: { live: Live; receivedAt: number; online: boolean }) {
  const { t } = useTranslation();
  const playerName = usePlayerName(true);
  const { latest, social } = live;
  return (
    <header className="strip">
      <ul className="strip-seats">
        {[...latest.players.entries()].map(([seat, player]) => {
          const asked = latest.started && latest.view.waiting.includes(seat);
          const left = latest.clocks?.[seat] ?? null;
          return (
            <li
              key={seat}
              data-strip-seat={seat}
              aria-current={asked || undefined}
              data-team={teamOf(latest.teams, seat)}
            >
              {player !== "human" && <Emblem icon="vintage-robot" />}
              <span>{seat === latest.seat ? t("social.me", { name: playerName(seat) }) : playerName(seat)}</span>
              {left !== null && <Clock left={left} since={asked && online ? receivedAt : null} />}
            </li>
          );
        })}
      </ul>
      {latest.seat === null && <span className="strip-note">{t("social.watching")}</span>}
      {social.allows_chat && <ChatDrawer live={live} />}
    </header>
  );
}

/** Counts down from `left` seconds, unless `since` is null. Only the server's own count decides. */
function Clock({ left, since }: { left: number; since: number | null }) {
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (since === null) return;
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [since]);
  const seconds = Math.max(0, Math.ceil(left - (since === null ? 0 : Math.max(0, now - since) / 1000)));
  return (
    <b role="timer" data-hurry={(since !== null && seconds <= LOW_TIME_S) || undefined}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}
