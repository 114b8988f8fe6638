import type { GwentView } from "../../api/schema";
import { Spot } from "../../table/parts/Spot";
import { Card } from "./Card";
import { HiddenAmbush } from "./HiddenAmbush";
import { TableCard } from "./TableCard";
import { useGwent } from "./useGwent";

function isOnShow({ seats, playing }: GwentView, handle: number): boolean {
  const held = seats.flatMap(({ hand, rows, leader, stratagem }) => [...hand, ...rows.flat(), leader, stratagem]);
  return [...held, ...playing].some((card) => card?.handle === handle);
}

/** The cards that are being played, and one that asks a question from out of sight, as a Deathwish does. */
export function ResolvingCards({ except }: { except?: number }) {
  const { view, state, scene, pool } = useGwent();
  const event = scene?.line.event;
  const announced = event?.type === "play" && event.seat !== state.seat ? event.card?.handle : undefined;
  const asker = view.prompt?.card;
  const askersFace = asker && !isOnShow(view, asker.handle) && pool.cards[asker.id];
  return (
    <div className="gw-resolving">
      {[...view.playing.entries()].map(([index, card]) => {
        if (!card) return <HiddenAmbush key={`hidden ${index}`} seat={view.active} />;
        if (card.handle === except) return null;
        if (card.handle !== announced) return <TableCard key={card.handle} card={card} />;
        const initial = { y: -innerHeight / 2, scale: 0.2 };
        return <TableCard key={card.handle} card={card} full className="gw-announced" initial={initial} />;
      })}
      {askersFace && (
        <Spot card={asker} className="gw-spot" data-acting>
          <Card face={askersFace} />
        </Spot>
      )}
    </div>
  );
}
