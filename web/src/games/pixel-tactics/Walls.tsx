import { useTranslation } from "react-i18next";
import { Spot } from "../../table/parts/Spot";
import { Glyph } from "./art/Glyph";
import { COLUMNS, usePixel } from "./usePixel";

/** The face-down cards behind each of a player's columns. */
export function Walls({ seat, walls }: { seat: number; walls: number[] }) {
  const { t } = useTranslation("pixel");
  const { selection, scene, forecastView } = usePixel();
  const event = scene?.line.event;
  return (
    <div className="pt-row pt-walls">
      <header>{t("wall")}</header>
      {COLUMNS.map((column, index) => {
        const place = `${seat}:wall-${column}`;
        const cards = walls[index] ?? 0;
        const label = t("wallCards", { column: t(`column.${column}`), amount: cards });
        const [arriving] = selection.leadingTo({ place });
        const struck = event?.seat === seat && event.detail === column && ["batter", "breach"].includes(event.type);
        return (
          <Spot
            key={column}
            place={place}
            className="pt-spot"
            label={label}
            aria-hidden={undefined}
            data-arriving={arriving && "attack"}
            data-event={struck ? "damage" : undefined}
          >
            <span className="pt-wall" data-cards={cards}>
              {[...Array(cards).keys()].map((card) => (
                <i key={card} />
              ))}
              <b>{cards || t("breached")}</b>
            </span>
            {arriving && (
              <span className="pt-aim">
                <Glyph name="attack" />
              </span>
            )}
            {(forecastView?.seats[seat]?.walls?.[index] ?? cards) < cards && <span className="pt-expected">−1</span>}
          </Spot>
        );
      })}
    </div>
  );
}
