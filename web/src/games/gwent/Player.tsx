import { motion } from "motion/react";
import { useTranslation } from "react-i18next";
import { usePlayerName } from "../../table/context";
import { Emblem } from "../../ui/Emblem";
import { TableCard } from "./TableCard";
import { seatOf, useGwent } from "./useGwent";

const CROWNS = [1, 2];

/** A player's leader, stratagem, name, crowns, coins and score. */
export function Player({ seat }: { seat: number }) {
  const { t } = useTranslation("gwent");
  const playerName = usePlayerName();
  const { view, me, forecastView, factionOf, isOpenBeta } = useGwent();
  const { leader, stratagem, wins, score, passed, coins, hand } = seatOf(view, seat);
  const faction = factionOf(seat);
  const nextScore = forecastView ? seatOf(forecastView, seat).score : score;
  return (
    <section
      className="gw-player"
      aria-label={playerName(seat)}
      data-side={seat === me ? "mine" : "theirs"}
      data-faction={faction}
      data-active={(view.phase === "play" && view.active === seat) || undefined}
    >
      <div className="gw-plaque">
        <TableCard
          card={leader}
          deployed={!isOpenBeta}
          spent={isOpenBeta ? !leader.ready : leader.charges === 0}
          className="gw-leader"
        />
        <div className="gw-identity">
          <h2>{playerName(seat)}</h2>
          <p className="gw-faction">{t(`faction.${faction}`, faction)}</p>
          <div className="gw-tallies">
            <span className="gw-crowns" role="img" aria-label={t("wins", { wins })}>
              {CROWNS.map((crown) => (
                <span key={crown} data-won={wins >= crown || undefined}>
                  <Emblem icon="crown" />
                </span>
              ))}
            </span>
            <Tally icon="poker-hand" label={t("hand")} count={hand.length} />
            {(coins > 0 || faction === "syndicate") && <Tally icon="two-coins" label={t("coins")} count={coins} />}
          </div>
        </div>
      </div>
      {stratagem && <TableCard card={stratagem} deployed className="gw-stratagem" />}
      <p className="gw-score" data-leading={score > seatOf(view, 1 - seat).score || undefined}>
        <span className="sr-only">{t("score")}</span>
        <motion.b key={score} initial={{ scale: 1.35 }} animate={{ scale: 1 }}>
          {score}
        </motion.b>
        {nextScore !== score && <small data-trend={nextScore > score ? "boosted" : "damaged"}>→{nextScore}</small>}
        {passed && <span className="gw-passed">{t("passed")}</span>}
      </p>
    </section>
  );
}

function Tally({ icon, label, count }: { icon: string; label: string; count: number }) {
  return (
    <span className="gw-tally" role="img" aria-label={`${label} ${count}`} title={label}>
      <Emblem icon={icon} />
      {count}
    </span>
  );
}
