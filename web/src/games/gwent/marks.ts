/** What a card shows besides its name, picture and text. */
import { useTranslation } from "react-i18next";
import type { CardView, GwentCardView, GwentFaceInfo } from "../../api/schema";
import { useLocal } from "../../i18n";
import { useGwent } from "./useGwent";

/** The marks that show their number. */
export const COUNTED_MARKS = ["armor", "bleeding", "vitality", "timer", "counter", "strengthen", "weaken"];
const OPEN_BETA_ROWS = 3;

export const isLive = (card?: CardView): card is GwentCardView => card !== undefined && "base_power" in card;

/** An Open Beta leader has power, as a unit does. */
export const hasPower = (face: GwentFaceInfo) => face.type === "unit" || face.power > 0;

/** Whether a card may go on some of the rows only (OB-7). */
export const isBoundToRows = ({ rows = [] }: GwentFaceInfo) => rows.length > 0 && rows.length < OPEN_BETA_ROWS;

/** A card's statuses and all else that it wears a badge for, by the keywords that explain them. */
export function marksOf(face: GwentFaceInfo, card: GwentCardView): Record<string, number> {
  const grown = hasPower(face) ? card.base_power - (card.power_bonus ?? 0) - face.power : 0;
  const marks = {
    ambush: Number(card.face_down),
    reveal: Number(card.revealed),
    armor: card.armor,
    timer: card.timer,
    ...card.statuses,
    strengthen: grown,
    weaken: -grown,
  };
  // These two are worn at 0 as well.
  const counts = { counter: card.counter, scenario: card.chapter };
  return Object.fromEntries([
    ...Object.entries(counts).flatMap(([mark, count]) => (count === undefined ? [] : [[mark, count] as const])),
    ...Object.entries(marks).filter(([, count]) => count > 0),
  ]);
}

/** Says in words what a card's number and badges show. */
export function useFacts(): (face: GwentFaceInfo, card: GwentCardView) => string[] {
  const { t } = useTranslation("gwent");
  const local = useLocal();
  const { glossary } = useGwent().pool;
  return (face, card) => {
    const marks = Object.entries(marksOf(face, card)).map(([mark, count]) => {
      if (mark === "scenario") return count ? t("chapter", { chapter: count, last: card.last_chapter }) : t("prologue");
      const keyword = glossary[mark];
      const name = t(`mark.${mark}`, keyword ? local(keyword.name) : mark);
      return COUNTED_MARKS.includes(mark) ? `${name} ${count}` : name;
    });
    const isPlain = card.power === face.power && card.base_power === face.power;
    return hasPower(face) && !isPlain ? [t("basePower", { power: card.base_power }), ...marks] : marks;
  };
}
