import { AnimatePresence, motion } from "motion/react";
import { centreOf, elementOf } from "../anchors";
import { useTable } from "../context";
import { spotlitCard } from "../eventDuration";
import { FullCard } from "../parts/FullCard";

/** Shows a card large enough to read. It flies from the element marked `data-hand={seat}`, or from its own spot. */
export function Spotlight() {
  const { game, scene, state, log } = useTable();
  const event = scene?.line.event;
  const card = event && spotlitCard(game, event, event.seat === state.seat);
  const origin = card && (elementOf({ handle: card.handle }) ?? document.querySelector(`[data-hand="${event.seat}"]`));
  const { x, y } = origin ? centreOf(origin) : { x: innerWidth / 2, y: 0 };
  return (
    <AnimatePresence>
      {card && (
        <motion.div
          key={log.length}
          aria-hidden
          className="spotlight"
          initial={{ x: x - innerWidth / 2, y: y - innerHeight / 2, scale: 0.2, opacity: 0.4 }}
          animate={{ x: 0, y: 0, scale: 1, opacity: 1 }}
          exit={{ scale: 0.85, opacity: 0 }}
        >
          <FullCard id={card.id} card={card} />
        </motion.div>
      )}
    </AnimatePresence>
  );
}
