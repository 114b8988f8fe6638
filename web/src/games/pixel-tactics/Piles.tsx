import { motion } from "motion/react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { usePlayerName } from "../../table/context";
import { PileDialog } from "../../table/parts/PileDialog";
import { LabelledImage } from "../../ui/LabelledImage";
import { Portrait } from "./art/Portrait";
import { useTurnButton } from "./TurnButtons";
import { seatOf, usePixel } from "./usePixel";

/** A player's deck and discard pile. Touching your own deck draws. */
export function Piles({ seat }: { seat: number }) {
  const { t } = useTranslation("pixel");
  const playerName = usePlayerName();
  const { view, pool, state, sideOf } = usePixel();
  const draw = useTurnButton("draw");
  const [open, setOpen] = useState(false);
  const { deck, discard } = seatOf(view, seat);
  const top = discard.at(-1);
  const topFace = pool.cards[top?.id ?? ""];
  const title = `${t("discard")} (${playerName(seat)})`;
  const deckLabel = `${t("deck")} (${playerName(seat)}) ${deck}`;
  const deckBody = (
    <>
      <span className={`pt-stack ${deck ? "pt-back" : ""}`} />
      <span className="pt-count">
        <small>{t("deck")}</small> <b>{deck}</b>
      </span>
    </>
  );
  return (
    <div className="pt-piles" data-side={sideOf(seat)}>
      {seat === state.seat ? (
        <button
          type="button"
          className="pt-pile"
          data-deck
          aria-disabled={draw["aria-disabled"]}
          onClick={draw.onClick}
        >
          <LabelledImage label={`${deckLabel}: ${t("draw")}`}> {deckBody}</LabelledImage>
        </button>
      ) : (
        <div className="pt-pile" role="img" aria-label={deckLabel}>
          {deckBody}
        </div>
      )}
      <button type="button" className="pt-pile" data-discard onClick={() => setOpen(true)}>
        <LabelledImage label={`${title} ${discard.length}`}>
          {" "}
          <span className="pt-stack">
            {top && topFace && (
              <motion.span
                key={top.handle}
                layoutId={`card-${top.handle}`}
                layoutCrossfade={false}
                layoutDependency={top.handle}
                data-handle={top.handle}
              >
                <Portrait face={topFace} />
              </motion.span>
            )}
          </span>
          <span className="pt-count">
            <small>{t("discard")}</small> <b>{discard.length}</b>
          </span>
        </LabelledImage>
      </button>
      {open && <PileDialog title={title} cards={discard} onClose={() => setOpen(false)} />}
    </div>
  );
}
