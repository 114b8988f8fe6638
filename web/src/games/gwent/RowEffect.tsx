import { motion } from "motion/react";
import { useTranslation } from "react-i18next";
import type { RowEffectView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { Spot } from "../../table/parts/Spot";
import { Emblem } from "../../ui/Emblem";
import { TYPE_ICONS } from "./icons";
import { useGwent } from "./useGwent";

/** The weathers that have a picture of their own, each known by a whole word of its English name. */
const WEATHERS = { hazard: ["frost", "fog", "storm", "rain"], boon: ["moon"] };
const SCATTERED_EMBLEMS = [0, 1, 2, 3, 4, 5];

/** What a hazard or boon does to the look of its row. One with no picture scatters its emblem there. */
export function Weather({ effect: { card, kind } }: { effect: RowEffectView }) {
  const icon = useGwent().pool.cards[card.id]?.icon ?? "";
  const words = card.name.toLowerCase().split(/\W+/);
  const weather = WEATHERS[kind].find((word) => words.includes(word));
  return (
    <span className="gw-weather" data-weather={weather ?? kind}>
      {!weather && SCATTERED_EMBLEMS.map((each) => <Emblem key={each} icon={icon} fallback={TYPE_ICONS[kind]} />)}
    </span>
  );
}

/** Its medal beside the row, with the turns that it has left. */
export function RowEffect({ effect: { card, kind, turns } }: { effect: RowEffectView }) {
  const { t } = useTranslation("gwent");
  const local = useLocal();
  const face = useGwent().pool.cards[card.id];
  const facts = [face ? local(face.name) : card.name, t(`type.${kind}`), turns !== null && t("turnsLeft", { turns })];
  return (
    <Spot card={card} className="gw-row-effect" data-effect={kind} label={facts.filter(Boolean).join(", ")}>
      <Emblem icon={face?.icon ?? ""} fallback={TYPE_ICONS[kind]} />
      {turns !== null && (
        <motion.b key={turns} initial={{ scale: 1.7 }} animate={{ scale: 1 }}>
          {turns}
        </motion.b>
      )}
    </Spot>
  );
}
