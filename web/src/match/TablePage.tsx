import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { tableApi } from "../api/http";
import type { SeatRequest } from "../api/schema";
import { type Connection, TableSocket } from "../api/socket";
import { WaitingRoom } from "../room/WaitingRoom";
import { forgetSeat, savedSeat, saveNewSeat } from "../storage/seats";
import { Playback } from "../table/playback";
import { MessagePage } from "../ui/MessagePage";
import { Match } from "./Match";

export interface Viewpoint {
  token: string | null;
  /** Whether the person whose token it is has asked to see, on a device that several share. */
  revealed: boolean;
}

export default function TablePage({ id }: { id: string }) {
  const [viewpoint, setViewpoint] = useState<Viewpoint>(() => ({
    token: savedSeat(id)?.token ?? null,
    revealed: false,
  }));
  return <Connected key={viewpoint.token} id={id} viewpoint={viewpoint} onViewpoint={setViewpoint} />;
}

interface Props {
  id: string;
  viewpoint: Viewpoint;
  onViewpoint(viewpoint: Viewpoint): void;
}

/** One connection to a table, as one seat or as a spectator. */
function Connected({ id, viewpoint, onViewpoint }: Props) {
  const { t } = useTranslation();
  const { token } = viewpoint;
  const [playback] = useState(() => new Playback());
  const frame = useSyncExternalStore(playback.subscribe, playback.frame);
  const [connection, setConnection] = useState<Connection>("connecting");
  const socket = useMemo(() => new TableSocket(id, token, playback.receive, setConnection), [id, token, playback]);
  useEffect(() => socket.open(), [socket]);
  const api = useMemo(() => ({ ...tableApi(id, token), answer: socket.answer }), [id, token, socket]);

  const unseated = connection === "badToken" || (token !== null && frame?.latest.seat === null);
  useEffect(() => {
    if (!unseated) return;
    // Another tab may have taken a new seat since.
    if (savedSeat(id)?.token === token) forgetSeat(id);
    onViewpoint({ token: savedSeat(id)?.token ?? null, revealed: false });
  }, [unseated, id, token, onViewpoint]);

  if (connection === "noTable" || connection === "crowded") return <MessagePage message={t(`problem.${connection}`)} />;
  if (connection === "unplayable")
    return (
      <MessagePage message={t("problem.unplayable")}>
        <Link className="button" href={`/replay/${id}`}>
          {t("replay.watch")}
        </Link>
      </MessagePage>
    );
  if (!frame) return <MessagePage busy message={t(connection === "lost" ? "problem.lost" : "table.loading")} />;

  const { game, players } = frame.latest;
  async function sit(seatRequest: SeatRequest) {
    const { token } = await api.sit(seatRequest);
    saveNewSeat({ id, token, request: { game, players }, borrowed: true });
    onViewpoint({ token, revealed: false });
  }

  const common = { api, frame, online: connection === "open", sit };
  if (frame.social.in_room) return <WaitingRoom {...common} />;
  return <Match {...common} playback={playback} viewpoint={viewpoint} onViewpoint={onViewpoint} />;
}
