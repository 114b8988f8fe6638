import { motion } from "motion/react";
import { useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import type { Event, Line } from "../../api/schema";
import type { FloatingText } from "../../catalog/gameModule";
import { useLocal } from "../../i18n";
import { useTempo } from "../../storage/settings";
import { centreOf, elementOf } from "../anchors";
import { useTable } from "../context";

const SECONDS = 1.1;

type Point = { x: number; y: number };

interface Effect extends FloatingText {
  key: number;
  from: Point | null;
  to: Point;
}

/** The line from an event's source to its card, and the number that flies off that card. */
export function Effects() {
  const local = useLocal();
  const duration = SECONDS * useTempo();
  const { game, pool, scene, selection } = useTable();
  const [effects, setEffects] = useState<Effect[]>([]);
  const count = useRef(0);

  // Measured while the page still shows the scene before: a card that is destroyed is in its pile by the next paint.
  const stood = useMemo(() => {
    const element = scene?.line.event.card && elementOf({ handle: scene.line.event.card.handle });
    return element?.matches(".spot") ? centreOf(element) : null;
  }, [scene]);

  function defaultFloatingText({ type, amount, detail }: Event): FloatingText | null {
    const [, en, ko] = /^keyword:(.+)\|(.+)$/.exec(detail ?? "") ?? [];
    if (type === "grant" && en && ko) return { text: local({ en, ko }), tone: "plain" };
    const keyword = pool.glossary[detail ?? ""];
    if (type === "damage") return { text: amount ? `−${amount}` : "0", tone: "harm" };
    if (type === "heal" || type === "boost") return { text: `+${amount ?? ""}`, tone: "help" };
    return type === "status" && keyword ? { text: local(keyword.name), tone: "plain" } : null;
  }

  const show = useEffectEvent(({ event }: Line, before: Point | null = null) => {
    const target = event.card && elementOf({ handle: event.card.handle });
    const source = event.source && elementOf({ handle: event.source.handle });
    const from = source && source !== target ? centreOf(source) : null;
    const own = game.floatingText?.(event);
    const floatingText = own === undefined ? defaultFloatingText(event) : own;
    const to = target?.matches(".spot") ? centreOf(target) : (before ?? (target && centreOf(target)));
    if (!to || !duration || !(floatingText || from)) return;
    const effect: Effect = { text: "", tone: "plain", ...floatingText, key: count.current++, from, to };
    setEffects((others) => [...others, effect]);
    setTimeout(() => setEffects((all) => all.filter((each) => each !== effect)), duration * 1000);
  });

  useEffect(() => {
    if (scene) show(scene.line, stood);
  }, [scene, stood]);

  // The steps of a draft are never played as scenes, so their effects show as each is previewed.
  const drafted = selection.draft.preview?.lines;
  const shown = useRef(0);
  useEffect(() => {
    for (const line of drafted?.slice(shown.current) ?? []) show(line);
    shown.current = drafted?.length ?? 0;
  }, [drafted]);

  return (
    <div className="effects" aria-hidden>
      {effects.map(({ key, from, to, text, tone }) => (
        <div key={key} data-tone={tone}>
          {from && (
            <svg role="presentation">
              <motion.path
                d={arc(from, to)}
                initial={{ pathLength: 0 }}
                animate={{ pathLength: [0, 1, 1, 1], opacity: [1, 1, 1, 0] }}
                transition={{ duration: duration * 0.7 }}
              />
            </svg>
          )}
          <motion.i
            style={{ left: to.x, top: to.y }}
            animate={{ scale: [0.2, 1.3], opacity: [1, 0] }}
            transition={{ duration: duration * 0.6 }}
          />
          <motion.b
            style={{ left: to.x, top: to.y }}
            data-word={text.length > 4 || undefined}
            animate={{ y: [0, -14, -24, -44], scale: [0.5, 1.2, 1, 1], opacity: [0, 1, 1, 0] }}
            transition={{ duration, times: [0, 0.15, 0.7, 1] }}
          >
            {text}
          </motion.b>
        </div>
      ))}
    </div>
  );
}

function arc(from: Point, to: Point): string {
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) / 6, y: (from.y + to.y) / 2 - Math.abs(to.x - from.x) / 5 };
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
}
