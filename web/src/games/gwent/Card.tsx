import { type CSSProperties, memo } from "react";
import type { CardView, GwentCardView, GwentFaceInfo } from "../../api/schema";
import { useLocal } from "../../i18n";
import { STATUS_ICONS, statusMarks } from "../../table/statuses";
import { Emblem } from "../../ui/Emblem";
import { inLatinLetters, longestWord } from "../../ui/textWidth";
import { CardText } from "./CardText";
import { FACTION_ICONS, MARK_ICONS, ROW_ICONS, TYPE_ICONS } from "./icons";
import { COUNTED_MARKS, hasPower, isBoundToRows, isLive, marksOf } from "./marks";
import { Picture } from "./Picture";

const LONG_TEXT = 100;
const VERY_LONG_TEXT = 170;

/** The longer line of a name broken in two at the best place. */
function lineLength(name: string): number {
  const words = inLatinLetters(name).split(" ");
  const length = (some: string[]) => some.join(" ").length;
  return Math.min(...words.map((_, cut) => Math.max(length(words.slice(0, cut)), length(words.slice(cut)))));
}

const widthsOf = (name: string) => ({ "--letters": lineLength(name), "--longest": longestWord(name) }) as CSSProperties;

function textLengthClass(text: string): string {
  if (!text) return "none";
  const { length } = inLatinLetters(text);
  return length > VERY_LONG_TEXT ? "very-long" : length > LONG_TEXT ? "long" : "short";
}

interface Props {
  face: GwentFaceInfo;
  card?: CardView;
  /** Whether the card's text is drawn. */
  full?: boolean;
  /** With the state of its Order, and without the rows that it could have gone on. */
  deployed?: boolean;
}

export const Card = memo(({ face, card, full, deployed }: Props) => {
  const local = useLocal();
  const live = isLive(card) ? card : undefined;
  const given = live?.modifiers?.map(({ text }) => local(text)) ?? [];
  return (
    <span
      className="gw-card"
      data-faction={face.faction}
      data-color={face.type === "stratagem" ? "gold" : face.color}
      data-full={full ? textLengthClass([local(face.text) || face.flavor, ...given].join("")) : undefined}
      data-face-down={live?.face_down || undefined}
    >
      <span className="gw-frame">
        <Picture
          seed={face.id}
          icon={face.icon}
          fallback={TYPE_ICONS[face.type] ?? "card-random"}
          picture={face.picture}
        />
        <span className="gw-corner">
          <Power face={face} card={live} />
          {face.second_faction && !deployed && (
            <span className="gw-second" data-faction={face.second_faction}>
              <Emblem icon={FACTION_ICONS[face.second_faction] ?? ""} />
            </span>
          )}
          {!deployed &&
            isBoundToRows(face) &&
            face.rows?.map((row) => (
              <span key={row} className="gw-reach" data-row={row}>
                <Emblem icon={ROW_ICONS[row] ?? ""} />
              </span>
            ))}
        </span>
        <span className="gw-name" style={widthsOf(local(face.name))}>
          <span>{local(face.name)}</span>
        </span>
        {live && <Marks face={face} card={live} deployed={deployed} />}
        {full && <CardText face={face} card={live} />}
        {face.rows && <span className="gw-gem" data-rarity={face.rarity} />}
      </span>
      {live && deployed && <Uses card={live} />}
    </span>
  );
});

function Power({ face, card }: { face: GwentFaceInfo; card?: GwentCardView }) {
  if (!hasPower(face)) {
    return (
      <span className="gw-power">
        <Emblem icon={TYPE_ICONS[face.type] ?? "card-random"} />
      </span>
    );
  }
  // Face down it scores nothing yet, but is not damaged. An old replay has no `sprung_power`.
  const power = card?.face_down ? (card.sprung_power ?? card.base_power) : (card?.power ?? face.power);
  const change = card ? power - card.base_power : 0;
  return (
    <span className="gw-power" data-trend={change > 0 ? "boosted" : change < 0 ? "damaged" : undefined}>
      {card?.face_down ? `(${power})` : power}
    </span>
  );
}

function Marks({ face, card, deployed }: { face: GwentFaceInfo; card: GwentCardView; deployed?: boolean }) {
  // Infusions are a status, and a Fee in play has a badge of its own.
  const modifiers = card.modifiers?.filter(({ kind }) => kind !== "infusion" && !(deployed && kind === "fee"));
  return (
    <span className="gw-marks">
      {Object.entries(marksOf(face, card)).map(([mark, count]) =>
        mark === "armor" ? (
          <span key={mark} className="gw-armor">
            {count}
          </span>
        ) : (
          <span key={mark} className="gw-status" data-status={mark}>
            {COUNTED_MARKS.includes(mark) && <b>{count}</b>}
            {mark === "scenario" && <b>{`${count}/${card.last_chapter}`}</b>}
            {mark === "infused" && count > 1 && <b>{count}</b>}
            <Emblem icon={MARK_ICONS[mark] ?? "sparkles"} />
          </span>
        ),
      )}
      {statusMarks(modifiers).map(({ kind, count }) => (
        <span key={`given ${kind}`} className="gw-status" data-modifier={kind}>
          {count !== undefined && <b>{count}</b>}
          <Emblem icon={STATUS_ICONS[kind] ?? "sparkles"} />
        </span>
      ))}
    </span>
  );
}

function Uses({ card: { ready, charges, cooldown, fee } }: { card: GwentCardView }) {
  const showsOrder = ready || !!charges || cooldown > 0;
  if (!showsOrder && fee === undefined) return null;
  return (
    <span className="gw-uses">
      {fee !== undefined && (
        <span className="gw-fee">
          <Emblem icon="two-coins" />
          {fee}
        </span>
      )}
      {showsOrder && (
        <span className="gw-order" data-ready={ready || undefined}>
          <Emblem icon={cooldown ? "sands-of-time" : "hunting-horn"} />
          {cooldown || charges || null}
        </span>
      )}
    </span>
  );
}

export function CardBack({ faction, icon }: { faction: string; icon?: string }) {
  return (
    <span className="gw-card" data-faction={faction} data-color="bronze">
      <span className="gw-frame gw-back">
        <Emblem icon={icon ?? FACTION_ICONS[faction] ?? "crossed-swords"} />
      </span>
    </span>
  );
}
