import { type CSSProperties, useState } from "react";
import { useTranslation } from "react-i18next";
import { Emblem } from "../../ui/Emblem";
import { PlayerArea } from "./PlayerArea";
import { Score } from "./Score";
import { usePixel } from "./usePixel";

/** Four or six units. A phone shows them all small, or one of each team large with the others folded to tabs. */
export function Teams() {
  const { t } = useTranslation("pixel");
  const { view, me, them, sideOf } = usePixel();
  const [zoom, setZoom] = useState<{ mine: number; theirs: number } | null>(null);
  const facing = { mine: me, theirs: them };
  return (
    <>
      <Score team={me} />
      <Score team={them} />
      <button type="button" className="button small pt-zoom" onClick={() => setZoom(zoom ? null : facing)}>
        <Emblem icon={zoom ? "contract" : "magnifying-glass"} />
        {t(zoom ? "overview" : "zoom")}
      </button>
      <div
        className="pt-areas"
        data-zoomed={zoom ? true : undefined}
        style={{ "--pairs": view.seats.length / 2 } as CSSProperties}
      >
        {[...view.seats.keys()].map((seat) => (
          <PlayerArea
            key={seat}
            seat={seat}
            onUnfold={
              zoom && zoom[sideOf(seat)] !== seat ? () => setZoom({ ...zoom, [sideOf(seat)]: seat }) : undefined
            }
          />
        ))}
      </div>
    </>
  );
}
