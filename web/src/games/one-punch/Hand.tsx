import { useTranslation } from "react-i18next";
import type { PunchCardView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { handTiers } from "../../table/handTiers";
import { Spot } from "../../table/parts/Spot";
import { Card } from "./Card";
import { seatOf, usePunch } from "./usePunch";

export function Hand() {
  const { t } = useTranslation("punch");
  const { view, settled, me, selection } = usePunch();
  // A card stays in the hand, raised, until it has a square: picking another instead is then one touch.
  const deploying = selection.draft.steps[0]?.kind === "deploy" && view.arriving?.handle === selection.picked;
  const cards = seatOf(deploying ? settled : view, me).hand;
  return (
    <section className="op-hand table-hand" aria-label={t("hand")} {...handTiers(cards.length)}>
      {cards.map((card) => card && <InHand key={card.handle} card={card} />)}
    </section>
  );
}

function InHand({ card }: { card: PunchCardView }) {
  const { t } = useTranslation("punch");
  const local = useLocal();
  const { pool, scene } = usePunch();
  const face = pool.cards[card.id];
  if (!face) return null;
  const cost = `${t("cost")} ${card.cost ?? face.cost}`;
  const stats = (["health", "attack", "speed"] as const).map((stat) => `${t(`stat.${stat}`)} ${face[stat]}`);
  return (
    <Spot
      travels
      card={card}
      className="op-in-hand"
      label={[local(face.name), cost, ...stats, ...(card.spent ? [t("spent")] : [])].join(", ")}
      initial={scene?.line.event.card?.handle === card.handle && { opacity: 0, y: -120, scale: 0.5 }}
      animate={{ opacity: 1, y: 0, scale: 1 }}
    >
      <Card face={face} cost={card.cost} size="hand" />
    </Spot>
  );
}
