import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { tableApi } from "../api/http";
import type { SeatRequest } from "../api/schema";
import { WaitingRoom } from "../room/WaitingRoom";
import { ensureProfile, syncQuietly } from "../storage/profile";
import { forgetSeat, removedToken, savedSeat, saveNewSeat, saveRemoval, tokensOf } from "../storage/seats";
import { MessagePage } from "../ui/MessagePage";
import { Match } from "./Match";
import { SharedDevice } from "./SharedDevice";
import { type OpenSeat, useConnections } from "./useConnections";

export default function TablePage({ id }: { id: string }) {
  const { t } = useTranslation();
  const [tokens, setTokens] = useState(() => tokensOf(savedSeat(id)));
  const reread = useCallback(() => setTokens(tokensOf(savedSeat(id))), [id]);
  // The server, or another device, may have seated this profile since the page last asked.
  const [isAsking, setAsking] = useState(tokens.length === 0);
  useEffect(() => {
    if (!isAsking) return;
    syncQuietly().then(() => {
      reread();
      setAsking(false);
    });
  }, [isAsking, reread]);
  if (isAsking) return <MessagePage busy message={t("table.loading")} />;
  return <Connected key={tokens.join()} id={id} tokens={tokens} onSeatChange={reread} />;
}

interface Props {
  id: string;
  /** Of the seats on this device. A spectator has none. */
  tokens: string[];
  onSeatChange(): void;
}

function Connected({ id, tokens, onSeatChange }: Props) {
  const { t } = useTranslation();
  const connections = useConnections(id, tokens.length ? tokens : [null]);
  const has = (status: string) => connections.some((each) => each.status === status);

  const isRemoved = has("removed");
  const lostToken = connections.find(
    ({ status, frame }) => status === "badToken" || status === "removed" || frame?.latest.seat === null,
  )?.token;
  useEffect(() => {
    if (!lostToken) return;
    if (isRemoved) saveRemoval(id, lostToken);
    // Another tab may have taken a new seat since.
    if (tokensOf(savedSeat(id)).includes(lostToken)) forgetSeat(id);
    onSeatChange();
  }, [lostToken, isRemoved, id, onSeatChange]);

  if (has("noTable")) return <MessagePage message={t("problem.noTable")} />;
  if (has("crowded")) return <MessagePage message={t("problem.crowded")} />;
  if (has("unplayable"))
    return (
      <MessagePage message={t("problem.unplayable")}>
        <Link className="button" href={`/replay/${id}`}>
          {t("replay.watch")}
        </Link>
      </MessagePage>
    );
  const seats = connections.filter((each): each is OpenSeat => each.frame !== null);
  const [first] = seats;
  if (!first || seats.length < connections.length)
    return <MessagePage busy message={t(has("lost") ? "problem.lost" : "table.loading")} />;

  const { game, players } = first.frame.latest;
  const { stakes } = first.frame.social;
  async function sit(seatRequest: SeatRequest) {
    if (stakes) await ensureProfile();
    const { token } = await tableApi(id, removedToken(id)).sit(seatRequest);
    saveNewSeat({ id, token, request: { game, players }, borrowed: true });
    onSeatChange();
  }

  if (first.frame.social.in_room)
    return <WaitingRoom api={first.api} frame={first.frame} online={first.status === "open"} sit={sit} />;
  return seats.length > 1 ? <SharedDevice first={first} seats={seats} sit={sit} /> : <Match seat={first} sit={sit} />;
}
