import { useTable } from "../context";
import { SeenPiles, useSeenPiles } from "../parts/SeenCards";

/** Spreads out what the player has seen, while the scene in which they look is played. */
export function LookedAt() {
  const { scene, state } = useTable();
  const event = scene?.line.event;
  return event?.type === "look" && event.seat === state.seat && event.card ? <Spread /> : null;
}

function Spread() {
  const piles = useSeenPiles();
  if (!piles.length) return null;
  return (
    <section className="picker panel" data-looking>
      <SeenPiles piles={piles} />
    </section>
  );
}
