import { useEffect, useReducer, useRef } from "react";
import { useTranslation } from "react-i18next";
import { teamOf } from "../catalog/titles";
import { usePhone } from "../hooks/usePhone";
import { type Live, usePlayerName, useTable } from "../table/context";
import { ChatDrawer } from "../table/parts/ChatDrawer";
import { useMovers } from "../table/usePrompt";
import { Emblem } from "../ui/Emblem";
import { RatingText } from "../ui/RatingText";
import { useSeatRatings } from "./Ratings";

const TICK_MS = 250;
const LOW_TIME_S = 10;

/** Above the table: who is playing, their clocks, and the chat. */
export function PlayersStrip({ live, receivedAt, online }: { live: Live; receivedAt: number; online: boolean }) {
  const { t } = useTranslation();
  const playerName = usePlayerName(true);
  const movers = useMovers();
  const isPhone = usePhone();
  const { scene, selection, state } = useTable();
  const ratings = useSeatRatings(live, state.over);
  const { latest } = live;
  // While scenes play, the server is ahead of what is shown, and so are its clocks.
  const isBehind = scene !== null && !selection.asked;
  return (
    <header className="strip players-strip">
      <ul className="strip-seats">
        {[...latest.players.entries()].map(([seat, player]) => {
          const asked = latest.started && latest.view.waiting.includes(seat);
          const rating = ratings[seat];
          const left = latest.clocks?.[seat] ?? null;
          return (
            <li
              key={seat}
              data-strip-seat={seat}
              aria-current={(!latest.over && movers.includes(seat)) || undefined}
              data-own={seat === latest.seat || undefined}
              data-team={teamOf(latest.teams, seat)}
            >
              {player !== "human" && <Emblem icon="vintage-robot" />}
              <span>{seat === latest.seat ? t("social.me", { name: playerName(seat) }) : playerName(seat)}</span>
              {rating && (
                <small>
                  <RatingText rating={rating.rating} provisional={rating.provisional} />
                </small>
              )}
              {left !== null && <Clock left={left} since={asked && online ? receivedAt : null} isHeld={isBehind} />}
            </li>
          );
        })}
      </ul>
      {latest.seat === null && <span className="strip-note">{t("social.watching")}</span>}
      {!isPhone && <ChatDrawer live={live} />}
    </header>
  );
}

/** Counts down from `left` seconds, unless `since` is null. While held, it keeps what it last showed. */
function Clock({ left, since, isHeld }: { left: number; since: number | null; isHeld: boolean }) {
  const [, tick] = useReducer((count) => count + 1, 0);
  const isRunning = since !== null && !isHeld;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  const shown = useRef(Math.ceil(left));
  if (!isHeld) shown.current = Math.max(0, Math.ceil(left - (since === null ? 0 : performance.now() - since) / 1000));
  const seconds = shown.current;
  return (
    <b role="timer" data-hurry={(isRunning && seconds <= LOW_TIME_S) || undefined}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}
