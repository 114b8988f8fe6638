import type { MouseEvent } from "react";

export interface Point {
  /** Both run from 0 to 1. */
  time: number;
  chance: number;
}

interface Props {
  label: string;
  points: Point[];
  /** The mistakes to mark, numbered in this order. */
  marks: (Point & { open(): void })[];
  now: number;
  onPick(time: number): void;
}

const share = (part: number) => `${part * 100}%`;

/** A little more than a mark is wide. */
const MARK_REMS = 1.4;

/** Where a mark goes: at its time, or as near to that as keeps it clear of the others and within the chart. */
function leftOf(mark: Point, marks: Point[]): string {
  const inOrder = marks.toSorted((one, other) => one.time - other.time);
  const place = inOrder.indexOf(mark);
  const past = inOrder.slice(0, place + 1).map(({ time }, at) => `${share(time)} + ${(place - at) * MARK_REMS}rem`);
  return `min(max(${past.join()}), 100% - ${(marks.length - 1 - place) * MARK_REMS}rem)`;
}

/** The chance of winning over time, above or below the line of an even match. */
export function ChanceChart({ label, points, marks, now, onPick }: Props) {
  const line = points.map(({ time, chance }) => `${time},${1 - chance}`).join(" ");
  const area = `${points[0]?.time ?? 0},0.5 ${line} ${points.at(-1)?.time ?? 0},0.5`;

  function pick({ clientX, currentTarget }: MouseEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick((clientX - left) / width);
  }

  return (
    <div className="chance-chart">
      <div className="chance-scale" aria-hidden>
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <div className="chance-plot">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the replay's slider and the list of mistakes do the same */}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={label} onClick={pick}>
          <clipPath id="chance-ahead">
            <rect width={1} height={0.5} />
          </clipPath>
          <clipPath id="chance-behind">
            <rect y={0.5} width={1} height={0.5} />
          </clipPath>
          <polygon className="ahead" points={area} clipPath="url(#chance-ahead)" />
          <polygon className="behind" points={area} clipPath="url(#chance-behind)" />
          <line className="even" x2={1} y1={0.5} y2={0.5} />
          <polyline points={line} />
          <line className="now" x1={now} x2={now} y2={1} />
        </svg>
        {[...marks.entries()].map(([index, mark]) => (
          <i
            key={index}
            className="rank"
            style={{ left: leftOf(mark, marks), bottom: share(mark.chance) }}
            aria-hidden
            onClick={mark.open}
          >
            {index + 1}
          </i>
        ))}
      </div>
    </div>
  );
}
