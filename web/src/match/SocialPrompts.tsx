import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { SeatRequest } from "../api/schema";
import { savedNickname } from "../storage/seats";
import { type Live, usePlayerName } from "../table/context";
import { forEachLocalSeat } from "../table/localSeats";

type Answers = Record<string, () => Promise<unknown>>;

/** Questions other than moves: to allow a takeback, to replace an absent player, or to take a seat. */
export function SocialPrompts({ live, sit }: { live: Live; sit(seatRequest: SeatRequest): Promise<void> }) {
  const { t } = useTranslation();
  const playerName = usePlayerName(true);
  const { api, action, latest, social } = live;
  const { id, seat, players } = latest;
  const { takeback, abandoned } = social;
  // A choice to keep waiting holds until the player's own next move.
  const [waitedAt, setWaitedAt] = useState<number>();
  const reply = (agrees: boolean) => () => forEachLocalSeat(id, (each) => each.replyToTakeback(agrees));

  const offer = (key: string, text: string, answers: Answers) => (
    <div key={key} className="panel offer" data-offer={key}>
      <p role="status">{text}</p>
      {Object.entries(answers).map(([label, answer]) => (
        <button key={label} type="button" className="button small" onClick={() => action.run(answer)}>
          {label}
        </button>
      ))}
    </div>
  );

  if (seat === null)
    return (
      social.has_free_seat &&
      offer("sit", t("social.freeSeat"), { [t("room.sit")]: () => sit({ name: savedNickname() }) })
    );
  if (players[seat] !== "human")
    return offer("return", t("social.standingIn"), { [t("social.return")]: api.takeSeatBack });
  if (takeback?.awaited.includes(seat))
    return offer("takeback", t("social.asksTakeback", { player: playerName(takeback.asker) }), {
      [t("social.agree")]: reply(true),
      [t("social.refuse")]: reply(false),
    });
  if (takeback) return offer("asked", t("social.askedTakeback"), { [t("cancel")]: reply(false) });
  return abandoned
    .filter((gone) => gone !== seat && waitedAt !== latest.decision)
    .map((gone) =>
      offer(`gone-${gone}`, t("social.gone", { player: playerName(gone) }), {
        [t("social.replace")]: () => api.handOver(gone),
        [t("social.wait")]: async () => setWaitedAt(latest.decision),
      }),
    );
}
