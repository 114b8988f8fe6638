import { type CSSProperties, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocal } from "../../i18n";
import { tempoNow } from "../../storage/settings";
import { centreOf, elementOf } from "../../table/anchors";
import { Portrait } from "./Picture";
import { usePunch } from "./usePunch";

export const CUT_IN_MS = 1300;

/**
 * Speed lines round a unit that uses its special, and its portrait in a panel. It follows the log and not the
 * scenes, because a special that the player aimed was drafted, and so is never played as a scene.
 */
export function SpecialCutIn() {
  const { t } = useTranslation("punch");
  const local = useLocal();
  const { log, pool } = usePunch();
  const latest = log.findLastIndex(({ event }) => event.type === "special");
  const [shown, setShown] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setShown(latest), CUT_IN_MS * tempoNow());
    return () => clearTimeout(timer);
  }, [latest]);

  const card = latest !== shown && tempoNow() > 0 ? log[latest]?.event.card : null;
  const face = card && pool.cards[card.id];
  const piece = card && elementOf({ handle: card.handle });
  if (!face || !piece) return null;
  const { x, y } = centreOf(piece);
  return (
    <div key={latest} className="op-special" aria-hidden style={{ "--x": `${x}px`, "--y": `${y}px` } as CSSProperties}>
      <div className="op-cut-in">
        <Portrait face={face} />
        <b className="op-shout">{t("sound.special")}</b>
        <p>
          {local(face.name)} <em>{t("action.special")}</em>
        </p>
      </div>
    </div>
  );
}
