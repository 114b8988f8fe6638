import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { SeatRequest } from "../api/schema";
import { savedNickname } from "../storage/seats";
import { type Live, usePlayerName } from "../table/context";
import { localStandIns } from "../table/localSeats";
import { Offer } from "./Offer";

/** Offers to take a seat, to take one back from the computer, or to replace an absent player. */
export function SocialPrompts({ live, sit }: { live: Live; sit(seatRequest: SeatRequest): Promise<void> }) {
  const { t } = useTranslation();
  const playerName = usePlayerName(true);
  const { api, latest, social } = live;
  const { seat } = latest;
  // A choice to keep waiting holds until the player's own next move.
  const [waitedAt, setWaitedAt] = useState<number>();
  // The settings go on offering another person's seat after its notice is closed.
  const [closed, setClosed] = useState<number[]>([]);

  if (seat === null)
    return (
      social.has_free_seat && (
        <Offer live={live} name="sit" answers={{ [t("room.sit")]: () => sit({ name: savedNickname() }) }}>
          {t("social.freeSeat")}
        </Offer>
      )
    );
  // A seat that was left in such a match stays with the computer.
  if (social.stakes) return null;
  const standIns = localStandIns(latest).filter((each) => !closed.includes(each.seat));
  const isPlaying = latest.players[seat] === "human";
  const gone = social.abandoned.filter((each) => isPlaying && each !== seat && waitedAt !== latest.decision);
  return (
    <>
      {standIns.map(({ seat: each, takeBack }) => {
        const player = playerName(each);
        const answers =
          each === seat
            ? { [t("social.return")]: takeBack }
            : { [t("social.returnOf", { player })]: takeBack, [t("close")]: () => setClosed([...closed, each]) };
        return (
          <Offer key={each} live={live} name="return" answers={answers}>
            {each === seat ? t("social.standingIn") : t("social.standingInFor", { player })}
          </Offer>
        );
      })}
      {gone.map((each) => (
        <Offer
          key={each}
          live={live}
          name={`gone-${each}`}
          answers={{
            [t("social.replace")]: () => api.handOver(each),
            [t("social.wait")]: () => setWaitedAt(latest.decision),
          }}
        >
          {t("social.gone", { player: playerName(each) })}
        </Offer>
      ))}
    </>
  );
}
