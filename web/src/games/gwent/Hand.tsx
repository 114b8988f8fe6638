import { useTranslation } from "react-i18next";
import type { GwentCardView } from "../../api/schema";
import { usePlayerName } from "../../table/context";
import { handTiers } from "../../table/handTiers";
import { CardBack } from "./Card";
import { TableCard } from "./TableCard";
import { useGwent } from "./useGwent";

export function Hand({ seat, cards }: { seat: number; cards: (GwentCardView | null)[] }) {
  const { t } = useTranslation("gwent");
  const playerName = usePlayerName();
  const { me, factionOf } = useGwent();
  return (
    <section
      className={seat === me ? "gw-hand table-hand" : "gw-hand"}
      aria-label={`${t("hand")} (${playerName(seat)})`}
      data-hand={seat}
      data-side={seat === me ? "mine" : "theirs"}
      {...handTiers(cards.length)}
    >
      {[...cards.entries()].map(([index, card]) =>
        card ? (
          <TableCard key={card.handle} card={card} />
        ) : (
          <CardBack key={`hidden ${index}`} faction={factionOf(seat)} />
        ),
      )}
    </section>
  );
}
