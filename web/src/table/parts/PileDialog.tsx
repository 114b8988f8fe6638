import { useTranslation } from "react-i18next";
import type { CardView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { LabelledImage } from "../../ui/LabelledImage";
import { Modal } from "../../ui/Modal";
import { useTable } from "../context";
import { useInspectable } from "../inspection";
import { FullCard } from "./FullCard";

/** Spreads out a pile, such as a graveyard, to be read. */
export function PileDialog({ title, cards, onClose }: { title: string; cards: CardView[]; onClose(): void }) {
  const { t } = useTranslation();
  return (
    <Modal className="wide" title={`${title} · ${t("table.cardCount", { count: cards.length })}`} onClose={onClose}>
      <div className="card-spread">
        {cards.map((card) => (
          <ReadableCard key={card.handle} card={card} />
        ))}
        {!cards.length && <p className="hint">{t("table.noCards")}</p>}
      </div>
    </Modal>
  );
}

export function ReadableCard({ card }: { card: CardView }) {
  const local = useLocal();
  const face = useTable().pool.cards[card.id];
  return (
    <button type="button" aria-description={face && local(face.text)} {...useInspectable(card.id, card)}>
      <LabelledImage label={face && local(face.name)}>
        {" "}
        <FullCard id={card.id} card={card} />
      </LabelledImage>
    </button>
  );
}
