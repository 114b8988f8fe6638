/** The cards that the player has seen in a deck, or in another player's hand. */
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { CardView } from "../../api/schema";
import { Emblem } from "../../ui/Emblem";
import { Modal } from "../../ui/Modal";
import { usePlayerName, useTable } from "../context";
import { ReadableCard } from "./PileDialog";

interface SeenPile {
  title: string;
  cards: (CardView & { depth?: number })[];
}

export function useSeenPiles(): SeenPile[] {
  const { t } = useTranslation();
  const playerName = usePlayerName();
  const { view, me, game } = useTable();
  const piles = [...view.seats.entries()].flatMap(([seat, { hand, known_deck = [] }]) => {
    const player = playerName(seat);
    const cards: (CardView | null)[] = hand;
    const held = seat === me || game.drawsOtherHands ? [] : cards.filter((card) => card !== null);
    return [
      { title: t("table.seenInHand", { player }), cards: held },
      { title: t("table.seenInDeck", { player }), cards: known_deck },
    ];
  });
  return piles.filter(({ cards }) => cards.length > 0);
}

export function SeenPiles({ piles }: { piles: SeenPile[] }) {
  const { t } = useTranslation();
  return piles.map(({ title, cards }) => (
    <section key={title} className="seen-pile">
      <h3>{title}</h3>
      <div className="card-spread">
        {cards.map((card) => (
          <div key={card.handle}>
            {card.depth && (
              <small>{card.depth === 1 ? t("table.onTop") : t("table.fromTop", { depth: card.depth })}</small>
            )}
            <ReadableCard card={card} />
          </div>
        ))}
      </div>
    </section>
  ));
}

export function SeenCardsButton() {
  const { t } = useTranslation();
  const { live, practice } = useTable();
  const piles = useSeenPiles();
  const [open, setOpen] = useState(false);
  const count = piles.reduce((sum, { cards }) => sum + cards.length, 0);
  if (open && !count) setOpen(false);
  if (!count || !(live || practice)) return null;
  const title = `${t("table.seenCards")} · ${t("table.cardCount", { count })}`;
  return (
    <>
      <button
        type="button"
        className="button small"
        data-seen
        title={title}
        aria-label={title}
        onClick={() => setOpen(true)}
      >
        <Emblem icon="magnifying-glass" /> {count}
      </button>
      {open && (
        <Modal className="wide" title={title} onClose={() => setOpen(false)}>
          <SeenPiles piles={piles} />
        </Modal>
      )}
    </>
  );
}
