import { useState } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";
import { useLocal } from "../../i18n";
import { Popover } from "../../table/overlays/Popover";
import { Spot } from "../../table/parts/Spot";
import { CardBack } from "./Card";
import { MARK_ICONS } from "./icons";
import { useGwent } from "./useGwent";

/**
 * Another player's face-down card. There is no face to show large, so pointing at it explains the keyword.
 * It has no handle either, and is chosen by its `place`.
 */
export function HiddenAmbush({ seat, place }: { seat: number; place?: string }) {
  const { t } = useTranslation("gwent");
  const local = useLocal();
  const { pool, factionOf, selection } = useGwent();
  const [pointedAt, setPointedAt] = useState<HTMLElement | null>(null);
  const keyword = pool.glossary.ambush;
  const back = <CardBack faction={factionOf(seat)} icon={MARK_ICONS.ambush} />;
  if (place && selection.light({ place })) {
    return (
      <Spot place={place} label={t("hiddenAmbush")} className="gw-spot gw-ambush">
        {back}
      </Spot>
    );
  }
  return (
    <button
      type="button"
      className="gw-spot gw-ambush"
      aria-label={t("hiddenAmbush")}
      aria-description={keyword && local(keyword.text)}
      onMouseEnter={({ currentTarget }) => setPointedAt(currentTarget)}
      onMouseLeave={() => setPointedAt(null)}
      onFocus={({ currentTarget }) => setPointedAt(currentTarget)}
      onBlur={() => setPointedAt(null)}
    >
      {back}
      {pointedAt &&
        keyword &&
        createPortal(
          <Popover at={pointedAt} className="gw-tip panel">
            <b>{local(keyword.name)}</b> {local(keyword.text)}
          </Popover>,
          document.body,
        )}
    </button>
  );
}
