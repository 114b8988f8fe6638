import { motion } from "motion/react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { usePlayerName } from "../../table/context";
import { PileDialog } from "../../table/parts/PileDialog";
import { Emblem } from "../../ui/Emblem";
import { LabelledImage } from "../../ui/LabelledImage";
import { Card, CardBack } from "./Card";
import { seatOf, useGwent } from "./useGwent";

/** A player's graveyard and deck. */
export function Piles({ seat }: { seat: number }) {
  const { t } = useTranslation("gwent");
  const playerName = usePlayerName();
  const { view, pool, me, factionOf } = useGwent();
  const [open, setOpen] = useState(false);
  const { graveyard, deck } = seatOf(view, seat);
  const title = `${t("graveyard")} (${playerName(seat)})`;
  return (
    <div className="gw-piles" data-side={seat === me ? "mine" : "theirs"}>
      <button type="button" className="gw-pile" onClick={() => setOpen(true)}>
        <LabelledImage label={`${title} ${graveyard.length}`}>
          {" "}
          <span className="gw-stack">
            <Emblem icon="tombstone" />
            {graveyard.map((card, index) => {
              const face = pool.cards[card.id];
              // Every card keeps a box here, so that a whole board can be swept in at once.
              return (
                <motion.span
                  key={card.handle}
                  className="gw-buried"
                  layoutId={`card-${card.handle}`}
                  layoutCrossfade={false}
                  layoutDependency={index}
                  data-handle={card.handle}
                >
                  {face && <Card face={face} />}
                </motion.span>
              );
            })}
          </span>
          <span className="gw-pile-label">
            <span>{t("graveyard")}</span> <b>{graveyard.length}</b>
          </span>
        </LabelledImage>
      </button>
      <div className="gw-pile" role="img" aria-label={`${t("deck")} (${playerName(seat)}) ${deck}`}>
        <span className="gw-stack" data-thick={deck > 1 || undefined}>
          {deck > 0 && <CardBack faction={factionOf(seat)} />}
        </span>
        <span className="gw-pile-label">
          <span>{t("deck")}</span> <b>{deck}</b>
        </span>
      </div>
      {open && <PileDialog title={title} cards={graveyard} onClose={() => setOpen(false)} />}
    </div>
  );
}
