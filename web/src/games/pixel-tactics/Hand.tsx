import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import type { CardView, PixelView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { Spot } from "../../table/parts/Spot";
import { Ability } from "./Ability";
import { Glyph } from "./art/Glyph";
import { Portrait } from "./art/Portrait";
import { SmallCard } from "./SmallCard";
import { Stats } from "./Stats";
import { isBanned, seatOf, usePixel } from "./usePixel";

/** The most cards that a phone shows side by side. */
const PHONE_TIER = 5;

export function Hand() {
  const { t } = useTranslation("pixel");
  const { view, state, me, selection } = usePixel();
  // An order stays in the hand, raised, while its targets are chosen.
  const aiming = view.playing.some((card) => card.handle === selection.picked);
  const { hand } = seatOf(aiming ? (state.view as PixelView) : view, me);
  const count = Math.max(hand.length, 1);
  const tiers = count > PHONE_TIER ? 2 : 1;
  return (
    <section
      className="pt-hand"
      aria-label={t("hand")}
      data-hand={me}
      data-tiers={tiers}
      style={{ "--count": count, "--per-tier": Math.ceil(count / tiers) } as CSSProperties}
    >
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
        <span className="pt-name">
          <span>{local(face.name)}</span>
        </span>
        <Portrait face={face} />
        <span className="pt-badges">
          <Stats printed={face} />
          {isBanned(face, false) && <b className="pt-banned">{t("banned")}</b>}
        </span>
        <span className="pt-text" data-row={wave}>
          <span>
            <b className="pt-label">{t(`row.${wave}`)}</b> <Ability text={face[wave]} />
          </span>
        </span>
        {face.hand_kind && (
          <span className="pt-text" data-row="hand">
            <span>
              <Ability text={face.hand} />
            </span>
            <b className="pt-hand-kind">
              <Glyph name={face.hand_kind} />
              {t(`handKind.${face.hand_kind}`)}
            </b>
          </span>
        )}
      </SmallCard>
    </Spot>
  );
}
