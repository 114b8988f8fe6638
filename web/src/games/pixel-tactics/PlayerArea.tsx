import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import { useLocal } from "../../i18n";
import { usePlayerName } from "../../table/context";
import { Spot } from "../../table/parts/Spot";
import { Glyph } from "./art/Glyph";
import { Piles } from "./Piles";
import { Player } from "./Player";
import { Reserve } from "./Reserve";
import { SignalChip } from "./Signals";
import { Unit } from "./Unit";
import { leaderOf, pairOf, usePixel } from "./usePixel";

const KINGS_PAIR = 1;

/** All that one of four or six players has. With `onUnfold`, a phone folds it to a tab. */
export function PlayerArea({ seat, onUnfold }: { seat: number; onUnfold?(): void }) {
  const { t } = useTranslation("pixel");
  const playerName = usePlayerName();
  const { view, me, sideOf, isActive } = usePixel();
  const out = view.kings?.out[seat];
  const leader = leaderOf(view, seat);
  return (
    <section
      className="pt-area"
      aria-label={playerName(seat)}
      data-seat={seat}
      data-side={sideOf(seat)}
      data-me={seat === me || undefined}
      data-active={isActive(seat) || undefined}
      data-out={out || undefined}
      style={{ "--pair": pairOf(seat) + 1 } as CSSProperties}
    >
      <div className="pt-banner">
        <Player seat={seat} />
        <PlayerStatus seat={seat} />
        <Piles seat={seat} />
      </div>
      <Reserve seat={seat} />
      <Unit seat={seat} />
      {out && <b className="pt-out">{t("out")}</b>}
      <Aim seat={seat} />
      {onUnfold && (
        <button type="button" className="pt-tab" onClick={onUnfold}>
          <Glyph name="aim" />
          {playerName(seat)}
          {out ? ` · ${t("out")}` : leader && ` · ♥${Math.max(leader.life - leader.damage, 0)}`}
        </button>
      )}
    </section>
  );
}

/** Whose turn it is, and what the mode says of this player: rank, losses, distance and signal. */
function PlayerStatus({ seat }: { seat: number }) {
  const { t } = useTranslation("pixel");
  const { view, state, me, isActive } = usePixel();
  const { duel, kings } = view;
  const cost = kings?.reach[me]?.[seat];
  const king = pairOf(seat) === KINGS_PAIR;
  return (
    <ul className="pt-player-status">
      {isActive(seat) && <li data-chip="turn">{t(duel?.lone === seat ? "rebuilding" : "toAct")}</li>}
      {view.first === seat && <li data-chip="first">{t("first")}</li>}
      {kings && (
        <li data-chip={king ? "king" : "knight"}>
          {king && <Glyph name="crown" />}
          {t(king ? "king" : "knight")}
        </li>
      )}
      {kings && state.seat !== null && cost !== 1 && !kings.out[seat] && (
        <li data-chip="reach">{t(cost ? "farther" : "outOfReach")}</li>
      )}
      <SignalChip seat={seat} />
      {duel && (
        <li data-chip="losses" data-lost={duel.losses[seat]}>
          <Glyph name="skull" />
          {t("losses", { amount: duel.losses[seat], most: duel.of_one })}
        </li>
      )}
    </ul>
  );
}

/** While an order or a spell waits for its opponent, each opponent's banner can be touched. */
function Aim({ seat }: { seat: number }) {
  const local = useLocal();
  const { view, selection, sideOf } = usePixel();
  if (!selection.asked || view.prompt?.kind !== "foe" || sideOf(seat) === "mine") return null;
  const place = `${seat}:unit`;
  const [choice] = selection.leadingTo({ place });
  return (
    <Spot place={place} className="pt-opponent">
      {choice && <b>{local(choice.label)}</b>}
    </Spot>
  );
}
