import { type ComponentProps, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { GwentCardView, GwentView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { Spot } from "../../table/parts/Spot";
import { Emblem } from "../../ui/Emblem";
import { Card } from "./Card";
import { hasPower, isBoundToRows, marksOf, useFacts } from "./marks";
import { useGwent } from "./useGwent";

/** How a card comes in when there is nowhere on the table that it could glide from. */
const ENTRANCES: Record<string, ComponentProps<typeof Spot>["initial"]> = {
  draw: { opacity: 0, x: 160 },
  spawn: { opacity: 0, scale: 0.3 },
  summon: { opacity: 0, scale: 1.5 },
  reveal: { opacity: 0 },
};

interface Props extends Pick<ComponentProps<typeof Spot>, "initial" | "className"> {
  card: GwentCardView;
  full?: boolean;
  deployed?: boolean;
  /** A leader with no use left. */
  spent?: boolean;
}

/** A card that can be touched. */
export function TableCard({ card, full, deployed, spent, initial, className = "" }: Props) {
  const { t } = useTranslation("gwent");
  const local = useLocal();
  const { pool, scene, view, forecastView, selection } = useGwent();
  const factsOf = useFacts();
  const face = pool.cards[card.id];
  // The shell explains each of a card's statuses, and so it is given every mark as one.
  const explained = useMemo(() => face && { ...card, statuses: marksOf(face, card) }, [face, card]);
  if (!face) return null;

  const event = scene?.line.event;
  const suffers = event?.card?.handle === card.handle ? event.type : undefined;
  const facts = [
    local(face.name),
    hasPower(face) && t("power", { power: card.power }),
    ...factsOf(face, card),
    ...(card.modifiers ?? []).map(({ text }) => local(text)),
    !deployed && isBoundToRows(face) && face.rows?.map((row) => t(`row.${row}`, row)).join(" / "),
    spent && t("spent"),
    deployed && card.ready && t("orderReady"),
    deployed && card.charges && t("charges", { charges: card.charges }),
    deployed && card.fee !== undefined && t("fee", { fee: card.fee }),
    card.cooldown > 0 && t("cooldown", { turns: card.cooldown }),
  ];
  const expected = forecastView && onBoard(view, card.handle) && (onBoard(forecastView, card.handle)?.power ?? "gone");
  const choosing = selection.asked && view.prompt?.kind === "target";
  const chosen = choosing && selection.draft.steps.some(({ target }) => target === card.handle);
  return (
    <Spot
      travels
      card={explained}
      className={`gw-spot ${className}`}
      label={facts.filter(Boolean).join(", ")}
      data-event={suffers}
      data-acting={event?.source?.handle === card.handle || view.prompt?.card?.handle === card.handle || undefined}
      data-spent={spent || undefined}
      initial={initial ?? ENTRANCES[suffers ?? ""] ?? false}
      animate={{ opacity: 1, x: 0, y: 0, scale: 1 }}
    >
      <Card face={face} card={card} full={full} deployed={deployed} />
      {chosen && (
        <span className="gw-chosen">
          <Emblem icon="check-mark" />
        </span>
      )}
      {expected !== undefined && expected !== card.power && (
        <span className="gw-expected" data-trend={expected !== "gone" && expected > card.power ? "boosted" : "damaged"}>
          {expected === "gone" ? <Emblem icon="skull-crossed-bones" /> : `→${expected}`}
        </span>
      )}
    </Spot>
  );
}

function onBoard(view: GwentView, handle: number) {
  return view.seats.flatMap((seat) => seat.rows.flat()).find((card) => card?.handle === handle) ?? undefined;
}
