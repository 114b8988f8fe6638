/** Seeking a match: the page repeats its seek until the server pairs it, and cancels it when it stops. */
import { useEffect, useRef, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { call, problemOf } from "../api/http";
import type { Problem, SeekEnd, SeekRequest, SeekStatus } from "../api/schema";
import { ensureProfile } from "../storage/profile";

const REPEAT_MS = 1500;
const CANCEL = "/client/seeks/cancel";

/** The seek before, which must have ended first, or both could be paired. It gives whether it was. */
let earlier = Promise.resolve(false);

function pause(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : REPEAT_MS);
    signal.addEventListener("abort", resolve, { once: true });
  });
}

type Report = (news: { status?: SeekStatus; problem?: Problem }) => void;

/** Gives whether it was paired. If so it goes to the table, even after a cancellation: staying away would lose. */
async function seek(wanted: Omit<SeekRequest, "id">, signal: AbortSignal, report: Report): Promise<boolean> {
  if (signal.aborted) return false;
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  const body = new Blob([JSON.stringify({ id })], { type: "application/json" });
  addEventListener("pagehide", () => fetch(`/api${CANCEL}`, { method: "POST", body, keepalive: true }), { signal });
  let table: string | null = null;
  while (!signal.aborted && !table) {
    try {
      await ensureProfile();
      const status = await call<SeekStatus>("/client/seeks", null, { ...wanted, id });
      table = status.table;
      if (!signal.aborted) report({ status });
    } catch (error) {
      if (!signal.aborted) report({ problem: problemOf(error) });
    }
    if (!table) await pause(signal);
  }
  // A seek that is no longer repeated lapses by itself.
  table ??= (await call<SeekEnd>(CANCEL, null, { id }).catch(() => null))?.table ?? null;
  if (table) navigate(`/table/${table}`);
  return table !== null;
}

/** Seeks for as long as it is mounted. `stop` ends that sooner, and gives whether a match was found after all. */
export function useSeek(game: string, deck: string | null) {
  const [news, setNews] = useState<Parameters<Report>[0]>({});
  const stopping = useRef<AbortController>(null);
  useEffect(() => {
    const controller = new AbortController();
    stopping.current = controller;
    const page = location.pathname;
    earlier = earlier.then(() => location.pathname !== page || seek({ game, deck }, controller.signal, setNews));
    return () => controller.abort();
  }, [game, deck]);

  function stop(): Promise<boolean> {
    stopping.current?.abort();
    return earlier;
  }
  return { ...news, stop };
}
