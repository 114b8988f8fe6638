import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import type { CardView, PieceView, PunchFaceInfo } from "../../api/schema";
import { useLocal } from "../../i18n";
import { Emblem } from "../../ui/Emblem";
import { longestWord } from "../../ui/textWidth";
import { STAT_ICONS } from "./icons";
import { Statuses } from "./Marks";
import { Portrait } from "./Picture";

interface Props {
  face: PunchFaceInfo;
  /** The copy in play, whose stats replace the printed ones. */
  card?: CardView;
  /** What it costs to deploy now, if an ability has changed that. */
  cost?: number;
  /** `mat` has no stats, since dials lie beside it; only `full` has the text. */
  size: "mat" | "hand" | "full";
}

const isPiece = (card?: CardView): card is PieceView => card !== undefined && "square" in card;

export function Card({ face, card, cost, size }: Props) {
  const { t } = useTranslation("punch");
  const local = useLocal();
  const piece = isPiece(card) ? card : undefined;
  const nexus = face.type === "nexus";
  const abilities = local(face.text).split("\n");
  const stats = nexus ? (["health", "attack"] as const) : (["health", "attack", "speed"] as const);
  const { range } = piece ?? face;
  const price = cost ?? (card && "cost" in card && typeof card.cost === "number" ? card.cost : face.cost);
  return (
    <span className="op-card" data-size={size} data-family={nexus ? "nexus" : face.tags[0]?.toLowerCase()}>
      <span className="op-frame">
        <span className="op-scene">
          <Portrait face={face} />
          {size !== "mat" && range > 1 && (
            <span className="op-range">
              <Emblem icon={STAT_ICONS.range} />
              {range}
            </span>
          )}
          {size !== "mat" && card && <Statuses piece={card} />}
        </span>
        {!nexus && (
          <b className="op-cost" data-change={price < face.cost ? "less" : price > face.cost ? "more" : undefined}>
            {price}
          </b>
        )}
        <span className="op-name" style={{ "--longest": longestWord(local(face.name)) } as CSSProperties}>
          {local(face.name)}
        </span>
        {size === "full" && (
          <>
            <span className="op-tags">{[t(nexus ? "nexus" : "unit"), ...face.tag_names.map(local)].join(" · ")}</span>
            <span className="op-text">
              {abilities.map((ability, place) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a card may print one ability twice.
                <span key={place}>{ability}</span>
              ))}
              {[...(piece?.modifiers ?? []).entries()].map(([index, { text }]) => (
                <span key={`given ${index}`} className="op-given">
                  {local(text)}
                </span>
              ))}
              {card && "spent" in card && card.spent === true && <b>{t("spent")}</b>}
              {face.flavor && <i>{face.flavor}</i>}
            </span>
          </>
        )}
        {size !== "mat" && (
          <span className="op-stats">
            {stats.map((stat) => (
              <span key={stat} data-stat={stat}>
                <Emblem icon={STAT_ICONS[stat]} />
                <b>{(piece ?? face)[stat]}</b>
                {size === "full" && (
                  <small>
                    {t(`stat.${stat}`)}
                    {piece && piece[stat] !== face[stat] && ` (${face[stat]})`}
                  </small>
                )}
              </span>
            ))}
          </span>
        )}
      </span>
    </span>
  );
}

export function CardBack() {
  return (
    <span className="op-back">
      <Emblem icon="fist" />
    </span>
  );
}
