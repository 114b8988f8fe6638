import { useEffect, useState, useSyncExternalStore } from "react";
import { tableApi } from "../api/http";
import { type Connection, type SeatApi, TableSocket } from "../api/socket";
import { type Frame, Playback } from "../table/playback";

/** One connection to a table, as a seat or as a spectator. */
export interface SeatConnection {
  token: string | null;
  api: SeatApi;
  playback: Playback;
  status: Connection;
  frame: Frame | null;
}

/** One that has had its first push. */
export type OpenSeat = SeatConnection & { frame: Frame };

function connect(id: string, tokens: (string | null)[]) {
  const listeners = new Set<() => void>();
  const seats: SeatConnection[] = [];
  let snapshot: SeatConnection[] = [];
  function publish() {
    snapshot = seats.map((seat) => ({ ...seat, frame: seat.playback.frame() }));
    for (const listener of listeners) listener();
  }

  const sockets = tokens.map((token) => {
    const playback = new Playback();
    // On a shared device each person sees, when they get it, what has happened since they last had it.
    if (tokens.length > 1) playback.pause();
    playback.subscribe(publish);
    const socket = new TableSocket(id, token, playback.receive, (status) => {
      if (seat.status === status) return;
      seat.status = status;
      publish();
    });
    const api = { ...tableApi(id, token), answer: socket.answer, begin: socket.begin };
    const seat: SeatConnection = { token, api, playback, status: "connecting", frame: null };
    seats.push(seat);
    return socket;
  });
  publish();

  return {
    snapshot: () => snapshot,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    open() {
      const stops = sockets.map((socket) => socket.open());
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}

/** Follows a table as each of these tokens. They are read once, so give the caller a new key when they change. */
export function useConnections(id: string, tokens: (string | null)[]): SeatConnection[] {
  const [{ open, subscribe, snapshot }] = useState(() => connect(id, tokens));
  useEffect(open, [open]);
  return useSyncExternalStore(subscribe, snapshot);
}
