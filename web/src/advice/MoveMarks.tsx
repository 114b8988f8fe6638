import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Choice } from "../api/schema";
import { elementOf } from "../table/anchors";

const BADGE_GAP_PX = 4;
/** The rings of a second move lie this far inside the first's, since both may touch one card. */
const RING_INSET_PX = 6;

export interface MarkedMove {
  steps: Choice[];
  badge: string;
  tone: "best" | "other" | "played";
  /** Whether its rings and arrows are drawn, or just its badge. */
  traced: boolean;
}

type Box = Record<"x" | "y" | "width" | "height", number>;
type Badge = Record<"left" | "top", number>;

interface Drawing {
  rings: Box[];
  badge: Badge | null;
}

/** A gap in a row is drawn only while it is lit, and until then its row stands for it. */
const placeOf = (place: string) => elementOf({ place }) ?? elementOf({ place: place.replace(/:\d+$/, "") });

/** What a player would touch, in order. */
function touchesOf(steps: Choice[]): Element[] {
  const touched = steps.flatMap(({ kind, card, place, target }) => [
    card === null ? null : elementOf({ handle: card }),
    (target === null ? null : elementOf({ handle: target })) ?? (place === null ? null : placeOf(place)),
    card === null && place === null && target === null && kind !== "option"
      ? document.querySelector(`.table-page [data-kind="${CSS.escape(kind)}"]`)
      : null,
  ]);
  return [...new Set(touched)].filter((element): element is Element => Boolean(element?.getClientRects().length));
}

const shrunk = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

/** `badges` are the badges as last drawn, for their sizes. */
function draw(moves: MarkedMove[], badges: (HTMLElement | null)[]): Drawing[] {
  const ways = moves.map(({ steps }) => touchesOf(steps));
  const taken: (Badge & { width: number })[] = [];
  return ways.map((way, index) => {
    const ringed = ways.filter((_, other) => other < index && moves[other]?.traced).flat();
    const rings = way.map((each) => shrunk(each.getBoundingClientRect(), ringed.includes(each) ? RING_INSET_PX : 0));
    // A badge goes where its move parts from the others.
    const isOwn = (element: Element) => ways.every((other) => other === way || !other.includes(element));
    const box = (way.find(isOwn) ?? way.at(-1))?.getBoundingClientRect();
    if (!box) return { rings, badge: null };
    const width = (badges[index]?.offsetWidth ?? 0) + BADGE_GAP_PX;
    const height = (badges[index]?.offsetHeight ?? 0) + BADGE_GAP_PX;
    const left = Math.max(width / 2, Math.min(innerWidth - width / 2, centre(box).x));
    // Inside whatever has the room, since an edge belongs to two squares.
    const badge = { left, top: Math.max(height / 2, box.y + (box.height > 2 * height ? box.height * 0.28 : 0)) };
    const collides = (other: (typeof taken)[number]) =>
      Math.abs(other.left - left) < (other.width + width) / 2 && Math.abs(other.top - badge.top) < height;
    while (taken.some(collides)) badge.top += box.y > innerHeight / 2 ? -height : height;
    taken.push({ ...badge, width });
    return { rings, badge };
  });
}

const centre = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

/** Moves drawn on the table: rings round what each touches, joined by arrows, and a badge with its chance. */
export function MoveMarks({ moves }: { moves: MarkedMove[] }) {
  const traced = moves.findLast((move) => move.traced)?.steps ?? [];
  const [firstStep] = traced;
  const badges = useRef<(HTMLElement | null)[]>([]);
  const [drawn, setDrawn] = useState("[]");
  const measure = useEffectEvent(() => setDrawn(JSON.stringify(draw(moves, badges.current))));
  // Cards move by CSS transforms, which no observer reports, so this measures on every frame.
  useEffect(() => {
    let frame = requestAnimationFrame(function again() {
      measure();
      frame = requestAnimationFrame(again);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  // On a phone a mulligan or a draft scrolls.
  const reveal = useEffectEvent(() => touchesOf(traced)[0]?.scrollIntoView({ block: "nearest" }));
  useEffect(() => {
    if (firstStep) reveal();
  }, [firstStep]);
  const drawings: Drawing[] = JSON.parse(drawn);
  return (
    <div className="move-marks" aria-hidden>
      {[...moves.entries()].map(([index, { badge, tone, traced }]) => {
        const drawing = drawings[index];
        return (
          <div key={index} data-tone={tone} data-traced={traced || undefined}>
            {traced && drawing && <MovePath rings={drawing.rings} />}
            {drawing?.badge && (
              <b
                ref={(element) => {
                  badges.current[index] = element;
                }}
                style={drawing.badge}
              >
                {badge}
              </b>
            )}
          </div>
        );
      })}
    </div>
  );
}

function MovePath({ rings }: { rings: Box[] }) {
  return (
    <svg role="presentation">
      {[...rings.entries()].map(([index, ring]) => {
        const { x, y, width, height } = ring;
        const before = rings[index - 1];
        return (
          <g key={index}>
            <rect x={x} y={y} width={width} height={height} rx={6} />
            {before && <Arrow from={centre(before)} to={centre(ring)} />}
          </g>
        );
      })}
    </svg>
  );
}

function Arrow({ from, to }: Record<"from" | "to", { x: number; y: number }>) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return <path d={`M${-length} 0H0M-13 -9L0 0L-13 9`} transform={`translate(${to.x} ${to.y}) rotate(${degrees})`} />;
}
