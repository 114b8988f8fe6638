import { type HTMLMotionProps, motion } from "motion/react";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { CardView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { LabelledImage } from "../../ui/LabelledImage";
import { useTable } from "../context";
import { useInspectable } from "../inspection";

interface Props extends HTMLMotionProps<"button"> {
  card?: CardView | null;
  /** A place as choices spell it. */
  place?: string;
  /** What a screen reader says. By default the card's name, or the label of the choice that leads here. */
  label?: string;
  /** Whether it glides here from wherever its card was. Only one spot for a card may travel at a time. */
  travels?: boolean;
  children?: ReactNode;
}

/**
 * Anything on the table that can be touched: a card, a place, or both. It lights up, picks, drags, previews and
 * shows its card large by itself. Style it by `data-lit` (card, target or place) and `data-picked`.
 */
export function Spot({ card, place, label, travels, className = "", children, ...rest }: Props) {
  const { t } = useTranslation();
  const local = useLocal();
  const { selection, pool, view, automatic } = useTable();
  const at = { handle: card?.handle, place };
  const light = automatic ? undefined : selection.light(at);
  const picked = at.handle !== undefined && selection.picked === at.handle && !selection.draft.sent;
  const face = card ? pool.cards[card.id] : undefined;
  const [leading] = selection.leadingTo(at);
  const pointedAt = useRef(false);
  const inspectable = useInspectable(card?.id, card ?? undefined, (pointing) => {
    pointedAt.current = pointing;
    selection.point(pointing && leading ? at : null);
  });
  // It may become a destination while the pointer already rests on it.
  const pointAgain = useEffectEvent(() => selection.point(at));
  const leadingAction = leading?.action;
  useEffect(() => {
    if (leadingAction && pointedAt.current) pointAgain();
  }, [leadingAction]);
  const name = label ?? (face ? local(face.name) : leading ? local(leading.label) : place);
  return (
    <motion.button
      type="button"
      className={`spot ${className}`}
      layoutId={travels && card ? `card-${card.handle}` : undefined}
      layoutCrossfade={false}
      layoutDependency={view}
      tabIndex={card || light ? 0 : -1}
      aria-hidden={card || light ? undefined : true}
      aria-description={face && local(face.text)}
      aria-pressed={picked || undefined}
      data-handle={at.handle}
      data-place={place}
      data-lit={light}
      data-picked={picked || undefined}
      {...inspectable}
      onClick={(event) => {
        // A card that is no part of any move is touched to be read.
        if (!light && !selection.cancellable) inspectable.onClick(event);
        selection.touch(at);
      }}
      {...rest}
    >
      <LabelledImage label={light ? `${name}, ${t(light === "card" ? "table.playable" : "table.targetable")}` : name}>
        {children}
      </LabelledImage>
    </motion.button>
  );
}
