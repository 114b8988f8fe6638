import { useEffect, useState } from "react";
import { tableApi } from "../api/http";
import type { Frame } from "../table/playback";

interface Holder {
  seat: number;
  token: string;
  /** Declines for them, where they may. */
  decline?(): Promise<void>;
}

/** Who must have a shared device next, once its present holder has nothing left to see or do. */
export function useNextHolder(
  shared: Record<number, string> | undefined,
  frame: Frame,
  online: boolean,
): Holder | null {
  const { latest, settled } = frame;
  const [found, setFound] = useState<Holder & { about: unknown }>();
  const isDone = online && latest.started && settled === latest && !latest.choices.length;
  const seat = isDone
    ? latest.view.waiting.find((each) => shared?.[each] && latest.players[each] === "human")
    : undefined;
  const token = seat === undefined ? undefined : shared?.[seat];

  useEffect(() => {
    if (seat === undefined || !token) return;
    let wanted = true;
    const api = tableApi(latest.id, token);
    const offer = (decline?: () => Promise<void>) => wanted && setFound({ seat, token, decline, about: latest });
    async function checkChoices() {
      const { decision, choices } = await api.state();
      const action = choices.find(({ kind }) => kind === "decline")?.action;
      if (!wanted || !choices.length) return;
      if (!action) return offer();
      async function decline() {
        await api.answer({ decision, action: action ?? "" });
        setFound(undefined);
      }
      // The device is not passed for a response that could only be declined.
      return choices.length === 1 ? decline() : offer(decline);
    }
    checkChoices().catch(() => offer());
    return () => {
      wanted = false;
    };
  }, [seat, token, latest]);

  return found?.about === latest ? found : null;
}
