import { useTranslation } from "react-i18next";
import type { CardView, PixelView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { handTiers } from "../../table/handTiers";
import { Spot } from "../../table/parts/Spot";
import { Ability, Signs } from "./Ability";
import { Portrait } from "./art/Portrait";
import { CardName, SmallCard } from "./SmallCard";
import { Stats } from "./Stats";
import { isBanned, seatOf, usePixel } from "./usePixel";

export function Hand() {
  const { t } = useTranslation("pixel");
  const { view, state, me, selection } = usePixel();
  // An order stays in the hand, raised, while its targets are chosen.
  const aiming = view.playing.some((card) => card.handle === selection.picked);
  const { hand } = seatOf(aiming ? (state.view as PixelView) : view, me);
  return (
    <section className="pt-hand table-hand" aria-label={t("hand")} data-hand={me} {...handTiers(hand.length)}>
      {[...hand.entries()].map(([index, card]) =>
        card ? (
          <HandCard key={card.handle} card={card} />
        ) : (
          <span key={`hidden ${index}`} className="pt-spot pt-back" />
        ),
      )}
      {!hand.length && <p className="pt-no-cards">{t("emptyHand")}</p>}
    </section>
  );
}

/** On a phone the hand is too small to carry text, so the card that is picked up is read out here. */
export function HandCaption() {
  const { t } = useTranslation("pixel");
  const local = useLocal();
  const { view, pool, me, wave, selection } = usePixel();
  const held = seatOf(view, me).hand.find((card) => card?.handle === selection.picked);
  const face = pool.cards[held?.id ?? ""];
  if (!face || !selection.asked) return null;
  return (
    <div className="pt-hand-caption panel" aria-hidden>
      <span className="pt-text" data-row={wave}>
        <span>
          <b>{local(face.name)}</b> <b className="pt-label">{t(`row.${wave}`)}</b> <Ability text={face[wave]} />
        </span>
      </span>
      <span className="pt-text" data-row="hand">
        <span>
          <Ability text={face.hand} />
        </span>
      </span>
    </div>
  );
}

/** It shows the two things that the card could be now: a hero of this wave's row, or its hand ability. */
function HandCard({ card }: { card: CardView }) {
  const { t } = useTranslation("pixel");
  const local = useLocal();
  const { pool, wave, scene } = usePixel();
  const face = pool.cards[card.id];
  if (!face) return null;
  const event = scene?.line.event;
  const drawn = event?.type === "draw" && event.card?.handle === card.handle;
  const facts = [local(face.name), t("attack", { amount: face.attack }), t("life", { amount: face.life })];
  return (
    <Spot
      travels
      card={card}
      className="pt-spot"
      label={facts.join(", ")}
      initial={drawn && { opacity: 0, x: 200 }}
      animate={{ opacity: 1, x: 0 }}
    >
      <SmallCard words={local(face.name) + local(face[wave])}>
        <CardName name={local(face.name)} />
        <Portrait face={face} />
        <span className="pt-badges">
          <Stats printed={face} />
          {isBanned(face, false) && <b className="pt-banned">{t("banned")}</b>}
        </span>
        <span className="pt-text" data-row={wave}>
          <span>
            <b className="pt-label">{t(`row.${wave}`)}</b> <Ability text={face[wave]} />
          </span>
          <Signs text={face[wave]} />
        </span>
        {face.hand_kind && (
          <span className="pt-text" data-row="hand">
            <span>
              <Ability text={face.hand} />
            </span>
            <Signs text={face.hand} />
          </span>
        )}
      </SmallCard>
    </Spot>
  );
}
