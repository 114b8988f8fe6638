import { useEffect, useState } from "react";
import type { SeatRequest } from "../api/schema";
import { Match } from "./Match";
import { PassDevice } from "./PassDevice";
import type { OpenSeat } from "./useConnections";

interface Props {
  first: OpenSeat;
  seats: OpenSeat[];
  sit(seatRequest: SeatRequest): Promise<void>;
}

/** Sends the seat's decline. Undefined if it has none among its choices. */
function declineOf({ api, frame: { latest } }: OpenSeat) {
  const action = latest.choices.find(({ kind }) => kind === "decline")?.action;
  return action === undefined ? undefined : () => api.answer({ decision: latest.decision, action });
}

/** Who must have the device next, once its holder has nothing left to see or do. */
function nextOf(seats: OpenSeat[], holder?: OpenSeat): OpenSeat | undefined {
  const asked = seats.filter(({ status, frame }) => status === "open" && frame.latest.choices.length > 0);
  if (!holder) return asked[0];
  const { latest, settled } = holder.frame;
  if (settled !== latest || latest.choices.length) return undefined;
  // Each seat's push comes by itself, so another's may be a move behind.
  return asked.find(({ frame }) => latest.view.waiting.some((seat) => seat === frame.latest.seat));
}

/** A match of several people at one device. Once the table is hidden, only a touch on the curtain shows it again. */
export function SharedDevice({ first, seats, sit }: Props) {
  const [revealed, setRevealed] = useState<{ token: string | null; decision: number } | null>(null);
  const [refusedAt, setRefusedAt] = useState<string>();
  const holder = seats.find(({ token }) => token === revealed?.token);
  const next = nextOf(seats, holder);
  const question = next && `${next.token} ${next.frame.latest.decision}`;

  // The device is not passed for a response that could only be declined.
  const forced = next?.frame.latest.choices.length === 1 && refusedAt !== question ? declineOf(next) : undefined;
  const forcedQuestion = forced && question;
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each question
  useEffect(() => {
    forced?.().catch(() => setRefusedAt(forcedQuestion));
  }, [forcedQuestion]);

  const due = forced ? undefined : next;
  if (holder && due) setRevealed(null);

  const shown = holder ?? (first.frame.latest.over ? first : undefined);
  if (shown && !due) {
    const isManual = shown.frame.latest.decision === revealed?.decision && declineOf(shown) !== undefined;
    return <Match key={shown.token} seat={shown} sit={sit} isManual={isManual} />;
  }
  return (
    <PassDevice
      seats={seats}
      due={due}
      onDecline={due && declineOf(due)}
      onReveal={({ token, frame }) => setRevealed({ token, decision: frame.latest.decision })}
    />
  );
}
