import { useTranslation } from "react-i18next";
import type { Line } from "../api/schema";
import { useNews } from "../hooks/useNews";
import { type Live, usePlayerName } from "../table/context";
import { forEachLocalSeat } from "../table/localSeats";
import { LogLine } from "../table/parts/LogLine";
import { Offer } from "./Offer";

/** A request to take a move back, with what it would undo, and then how it ended. */
export function TakebackNotices({ live }: { live: Live }) {
  const { t } = useTranslation();
  const playerName = usePlayerName(true);
  const { id, seat } = live.latest;
  const { takeback, last_takeback: outcome } = live.social;
  const [isNews, dismiss] = useNews(outcome?.number);
  const reply = (agrees: boolean) => () => forEachLocalSeat(id, (each) => each.replyToTakeback(agrees));
  const names = (seats: number[]) => seats.map(playerName).join(", ");

  if (takeback) {
    const { asker, awaited, undoes, others } = takeback;
    const isAwaited = seat !== null && awaited.includes(seat);
    const toAsker = seat === asker ? { [t("cancel")]: reply(false) } : {};
    const answers = isAwaited ? { [t("social.agree")]: reply(true), [t("social.refuse")]: reply(false) } : toAsker;
    return (
      <Offer live={live} name={isAwaited ? "takeback" : "asked"} answers={answers}>
        {seat === asker
          ? t("social.askedTakeback", { players: names(awaited) })
          : t("social.asksTakeback", { player: playerName(asker) })}
        <Undone line={undoes} />
        {others.length > 0 && t("social.undoesOthers", { players: names(others) })}
      </Offer>
    );
  }
  if (!outcome || !isNews) return null;
  const { ending, asker, ended_by, undoes } = outcome;
  const isOwn = ending === "agreed" && asker === seat;
  return (
    <Offer live={live} name="outcome" answers={{ [t("close")]: dismiss }}>
      {t(`social.takebackEnding.${isOwn ? "own" : ending}`, { asker: playerName(asker), player: playerName(ended_by) })}
      {ending === "agreed" && <Undone line={undoes} />}
    </Offer>
  );
}

function Undone({ line }: { line: Line | null }) {
  return (
    line && (
      <q>
        <LogLine line={line} plain />
      </q>
    )
  );
}
