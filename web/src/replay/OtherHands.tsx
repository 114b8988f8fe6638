import { useTranslation } from "react-i18next";
import { useLocal } from "../i18n";
import { usePlayerName, useTable } from "../table/context";
import { CardName } from "../table/parts/LogLine";

/** A table has room for one hand only, so the rest are named above it. */
export function OtherHands() {
  const { t } = useTranslation();
  const local = useLocal();
  const playerName = usePlayerName();
  const { view, me, pool } = useTable();
  const others = [...view.seats.entries()].filter(([seat]) => seat !== me);
  return (
    <section className="other-hands" aria-label={t("replay.showAll")}>
      {others.map(([seat, { hand }]) => (
        <p key={seat}>
          <b>{t("replay.handOf", { player: playerName(seat) })}</b>
          {hand.map((card) => {
            const face = card && pool.cards[card.id];
            return (
              face && (
                <CardName key={card.handle} id={card.id}>
                  {local(face.name)}
                </CardName>
              )
            );
          })}
        </p>
      ))}
    </section>
  );
}
