import { useTranslation } from "react-i18next";
import type { CardView, DraftView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { Spot } from "../../table/parts/Spot";
import { Glyph } from "./art/Glyph";
import { Portrait } from "./art/Portrait";
import { Face } from "./Face";
import { CardName, SmallCard } from "./SmallCard";
import { Stats } from "./Stats";
import { printedSide, seatOf, usePixel } from "./usePixel";

const DRAFTS = 4;
const PACK_SIZE = 8;
const MOST_CUT = 3;

/** The pack in hand above the picks so far; after the last pack, the picks alone, to cut from. */
export function Drafting({ draft }: { draft: DraftView }) {
  const { t } = useTranslation("pixel");
  const { view, me } = usePixel();
  const { heroes = [], leaders = [], cut = [], pick = null } = draft.seats[me] ?? {};
  const cutting = view.phase === "cut";
  const { hand, walls } = seatOf(view, me);
  // A siege has no leaders.
  const candidates = walls ? 0 : DRAFTS;
  const taken = ((heroes.length + leaders.length) % PACK_SIZE) + 1;
  return (
    <section className="pt-draft" data-phase={view.phase} data-leader-pick={draft.leader_pick || undefined}>
      <header>
        <h2>
          {draft.leader_pick && <Glyph name="crown" />}
          {t(cutting ? "draft.cut" : draft.leader_pick ? "draft.leaderPick" : "draft.heroPick")}
        </h2>
        <p>
          {cutting
            ? t("draft.cutAdvice")
            : t("draft.progress", { draft: draft.number, drafts: DRAFTS, pick: taken, picks: PACK_SIZE })}
        </p>
      </header>
      {!cutting && (
        <div className="pt-pack" data-waiting={pick ? true : undefined}>
          {[...(pick ? [pick, ...hand] : hand).entries()].map(([index, card]) => (
            <Offer
              key={card?.handle ?? `hidden ${index}`}
              card={card}
              leader={draft.leader_pick}
              kept={card === pick}
            />
          ))}
        </div>
      )}
      {candidates > 0 && <Shelf name="leaders" cards={leaders} room={candidates} />}
      <Shelf name="heroes" cards={heroes} room={cutting ? heroes.length : DRAFTS * PACK_SIZE - candidates} />
      {cutting && <Shelf name="left" cards={cut} room={MOST_CUT} />}
    </section>
  );
}

function Offer({ card, leader, kept }: { card: CardView | null; leader: boolean; kept: boolean }) {
  const { t } = useTranslation("pixel");
  const local = useLocal();
  const face = usePixel().pool.cards[card?.id ?? ""];
  if (!card || !face) return <span className="pt-spot pt-back" />;
  const { name, attack, life } = printedSide(face, leader);
  const facts = [local(name), t("attack", { amount: attack }), t("life", { amount: life })];
  return (
    <Spot card={card} className="pt-spot" label={facts.join(", ")} data-kept={kept || undefined}>
      <Face face={face} card={card} />
    </Spot>
  );
}

interface ShelfProps {
  name: "leaders" | "heroes" | "left";
  cards: (CardView | null)[];
  room: number;
}

function Shelf({ name, cards, room }: ShelfProps) {
  const { t } = useTranslation("pixel");
  const local = useLocal();
  const { pool } = usePixel();
  const leader = name === "leaders";
  return (
    <section className="pt-shelf" data-shelf={name} aria-label={t(`draft.${name}`)}>
      <h3>
        {t(`draft.${name}`)} <b>{cards.length}</b>
      </h3>
      <div>
        {[...Array(room).keys()].map((index) => {
          const card = cards[index];
          const face = card && pool.cards[card.id];
          if (!face) return <span key={`empty ${index}`} className={card === null ? "pt-back" : "pt-slot"} />;
          const printed = printedSide(face, leader);
          return (
            <Spot key={card.handle} card={card} className="pt-spot" label={local(printed.name)}>
              <SmallCard words={local(printed.name)} data-leader={leader || undefined}>
                <CardName name={local(printed.name)} />
                <Portrait face={face} leader={leader} />
                <span className="pt-badges">
                  <Stats printed={printed} />
                </span>
              </SmallCard>
            </Spot>
          );
        })}
      </div>
    </section>
  );
}
