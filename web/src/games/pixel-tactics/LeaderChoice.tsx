import { useTranslation } from "react-i18next";
import { useLocal } from "../../i18n";
import { Spot } from "../../table/parts/Spot";
import { Face } from "./Face";
import { seatOf, usePixel } from "./usePixel";

/** The opening hand, leader sides up. */
export function LeaderChoice() {
  const { t } = useTranslation("pixel");
  const local = useLocal();
  const { view, log, pool, me } = usePixel();
  const { hand, chosen_leader } = seatOf(view, me);
  const isDrafted = log.some(({ event }) => event.type === "packs");
  const inTeam = view.duel?.lone === me ? "rebuild" : isDrafted ? "teamDraft" : "team";
  const occasion = view.seats.length > 2 ? inTeam : isDrafted ? "draft" : "usual";
  return (
    <section className="pt-leaders">
      <header>
        <h2>{t(chosen_leader ? "leader" : "chooseLeader")}</h2>
        <p>{t(chosen_leader ? "leaderChosen" : `leaderAdvice.${occasion}`)}</p>
      </header>
      <div>
        {(chosen_leader ? [chosen_leader] : hand).map((card) => {
          const face = card && pool.cards[card.id];
          if (!face) return null;
          const stats = [t("attack", { amount: face.leader_attack }), t("life", { amount: face.leader_life })];
          return (
            <Spot
              key={card.handle}
              card={card}
              className="pt-spot"
              label={[local(face.leader_name), ...stats].join(", ")}
              aria-description={local(face.leader_text)}
            >
              <Face face={face} card={card} />
            </Spot>
          );
        })}
      </div>
    </section>
  );
}
