import * as Dialog from "@radix-ui/react-dialog";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { AnyView } from "../catalog/gameModule";
import { teamOf } from "../catalog/titles";
import { type Outcome, savedSeat } from "../storage/seats";
import { type Live, usePlayerName, useTable } from "../table/context";
import { LogLine } from "../table/parts/LogLine";
import { NewRating } from "./Ratings";
import { Rematch, useFollowingRematch } from "./Rematch";
import { BackToCard } from "./TryCardStrip";

export const outcomeOf = ({ winners }: AnyView, seat: number): Outcome =>
  winners.includes(seat) ? "won" : winners.length ? "lost" : "drawn";

export function Result({ live }: { live: Live }) {
  const { t } = useTranslation();
  const playerName = usePlayerName(true);
  const { game, state, view, log } = useTable();
  const followRematch = useFollowingRematch(live);
  const saved = savedSeat(state.id);
  const tournament = live.social.stakes?.tournament;
  const [winner] = view.winners;
  const own = saved?.shared ? null : state.seat;
  const outcome = outcomeOf(view, own ?? winner ?? 0);
  const nameOfSide = (seat: number) =>
    state.teams.length ? t("table.team", { number: teamOf(state.teams, seat) + 1 }) : playerName(seat);
  const title =
    own === null && winner !== undefined ? t("result.winner", { player: nameOfSide(winner) }) : t(`result.${outcome}`);
  const lastWord = log.findLast(({ event }) => event.type === "over" || event.type === "concede");
  return (
    <Dialog.Root defaultOpen>
      <Dialog.Trigger className="button primary show-result">{t("result.show")}</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="modal-shade" />
        <Dialog.Content className="result" data-result={outcome}>
          <Dialog.Title>{title}</Dialog.Title>
          <Dialog.Description>{lastWord && <LogLine line={lastWord} plain />}</Dialog.Description>
          {game.Summary && lastWord?.event.type !== "concede" && <game.Summary />}
          <NewRating live={live} />
          {tournament ? (
            <Link href={`/tournament/${tournament}`} className="button primary" data-to-tournament>
              {t("result.toTournament")}
            </Link>
          ) : (
            <Rematch live={live} follow={followRematch} />
          )}
          <div className="button-row">
            <BackToCard table={state.id} className="button" />
            <Link href={`/replay/${state.id}?review`} className="button" data-open-review>
              {t("replay.review")}
            </Link>
            <Link href={`/replay/${state.id}`} className="button" data-replay>
              {t("replay.watch")}
            </Link>
            <Dialog.Close className="button">{t("table.peek")}</Dialog.Close>
            <Link href="/" className="button">
              {t("table.home")}
            </Link>
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
