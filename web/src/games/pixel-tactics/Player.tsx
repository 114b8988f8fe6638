import { useTranslation } from "react-i18next";
import { useLocal } from "../../i18n";
import { usePlayerName } from "../../table/context";
import { Glyph } from "./art/Glyph";
import { Castle, Portrait } from "./art/Portrait";
import { LifeBar } from "./Stats";
import { leaderOf, seatOf, usePixel } from "./usePixel";

/** Spent actions keep an empty pip, up to as many as a turn begins with. */
const LEAST_PIPS = 2;

/** A player's name, their leader's health, their actions and the size of their hand. */
export function Player({ seat }: { seat: number }) {
  const { t } = useTranslation("pixel");
  const playerName = usePlayerName();
  const local = useLocal();
  const { view, pool, me, sideOf, isActive } = usePixel();
  const leader = leaderOf(view, seat);
  const face = pool.cards[leader?.id ?? ""];
  const active = isActive(seat);
  const actions = active ? view.actions_left : 0;
  const { hand, walls, bends = [] } = seatOf(view, seat);
  const modifierText = bends.map(local).join(" · ");
  return (
    <section className="pt-player" data-side={sideOf(seat)} data-active={active || undefined}>
      {face ? <Portrait face={face} leader /> : <span className="pt-portrait pt-back">{walls && <Castle />}</span>}
      <div className="pt-player-name">
        <h2>{playerName(seat)}</h2>
        {leader && <LifeBar fighter={leader} />}
        {modifierText && (
          <p className="pt-rule-modifiers" title={modifierText}>
            {modifierText}
          </p>
        )}
      </div>
      <div className="pt-counter pt-pips" role="img" aria-label={t("actionsLeft", { amount: actions })}>
        <small>{t("actions")}</small>
        <span>
          {[...Array(Math.max(actions, LEAST_PIPS)).keys()].map((pip) => (
            <i key={pip} data-full={pip < actions || undefined} />
          ))}
        </span>
      </div>
      <div
        className="pt-counter pt-hand-size"
        role="img"
        aria-label={`${t("hand")} ${hand.length}`}
        data-hand={seat === me ? undefined : seat}
      >
        <small>{t("hand")}</small>
        <span>
          <Glyph name="cards" />
          {hand.length}
        </span>
      </div>
    </section>
  );
}
