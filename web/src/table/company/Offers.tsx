import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Sitting } from "../../api/schema";
import { savedNickname } from "../../seats";
import { type Live, usePlayerName } from "../context";
import { forEveryoneHere } from "./everyoneHere";

type Answers = Record<string, () => Promise<unknown>>;

/** What the table asks of a person besides moves. */
export function Offers({ live, sit }: { live: Live; sit(sitting: Sitting): Promise<void> }) {
  const { t } = useTranslation();
  const playerName = usePlayerName(true);
  const { api, action, latest, company } = live;
  const { id, seat, players } = latest;
  const { takeback, abandoned } = company;
  // Waiting on lasts until the player's own next move.
  const [waitedAt, setWaitedAt] = useState<number>();
  const reply = (agrees: boolean) => () => forEveryoneHere(id, (each) => each.replyToTakeback(agrees));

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
      company.has_free_seat &&
      offer("sit", t("company.freeSeat"), { [t("room.sit")]: () => sit({ name: savedNickname() }) })
    );
  if (players[seat] !== "human")
    return offer("return", t("company.standingIn"), { [t("company.return")]: api.takeSeatBack });
  if (takeback?.awaited.includes(seat))
    return offer("takeback", t("company.asksTakeback", { player: playerName(takeback.asker) }), {
      [t("company.agree")]: reply(true),
      [t("company.refuse")]: reply(false),
    });
  if (takeback) return offer("asked", t("company.askedTakeback"), { [t("cancel")]: reply(false) });
  return abandoned
    .filter((gone) => gone !== seat && waitedAt !== latest.decision)
    .map((gone) =>
      offer(`gone-${gone}`, t("company.gone", { player: playerName(gone) }), {
        [t("company.replace")]: () => api.handOver(gone),
        [t("company.wait")]: async () => setWaitedAt(latest.decision),
      }),
    );
}
