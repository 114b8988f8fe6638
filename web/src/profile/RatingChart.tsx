import { useTranslation } from "react-i18next";
import type { RatingProgress } from "../api/schema";
import { useDates, useLevelName } from "../i18n";

const MARGIN = 20;
/** In percent of the height. A level's label needs this much above and below its line. */
const LABEL_ROOM = 5;

/** The rating after each match, in a band of its uncertainty, with the computer's levels behind it. */
export function RatingChart({ progress: { matches, levels } }: { progress: RatingProgress }) {
  const { t } = useTranslation("profile");
  const levelName = useLevelName();
  const { day } = useDates();
  const [first, last] = [matches[0], matches.at(-1)];
  if (!first || !last) return null;

  const points = [{ ...first, rating: first.rating - first.change }, ...matches];
  const top = Math.max(...points.map(({ rating, deviation }) => rating + deviation)) + MARGIN;
  const bottom = Math.min(...points.map(({ rating, deviation }) => rating - deviation)) - MARGIN;
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const line = (deviations: number) =>
    points.map(({ rating, deviation }, at) => `${(100 * at) / matches.length},${y(rating + deviations * deviation)}`);
  const shown = Object.entries(levels).filter(([, rating]) => Math.abs(y(rating) - 50) < 50 - LABEL_ROOM);
  const label = t("ratings.chart", { first: first.rating - first.change, last: last.rating });
  return (
    <figure className="rating-chart">
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
          <polygon points={[...line(1), ...line(-1).reverse()].join(" ")} />
          {shown.map(([level, rating]) => (
            <line key={level} x1="0" x2="100" y1={y(rating)} y2={y(rating)} />
          ))}
          <polyline points={line(0).join(" ")} />
        </svg>
        {shown.map(([level, rating]) => (
          <small key={level} style={{ top: `${y(rating)}%` }}>{`${levelName(level)}\n${rating}`}</small>
        ))}
        <i style={{ top: `${y(last.rating)}%` }} />
      </div>
      <figcaption>
        <span>{day(first.at)}</span>
        <span>{day(last.at)}</span>
      </figcaption>
    </figure>
  );
}
