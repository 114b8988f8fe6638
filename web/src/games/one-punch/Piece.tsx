import { motion, useIsPresent } from "motion/react";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import type { PieceView } from "../../api/schema";
import { useLocal } from "../../i18n";
import { useTempo } from "../../storage/settings";
import { usePlayerName } from "../../table/context";
import { useInspection } from "../../table/inspection";
import { Spot } from "../../table/parts/Spot";
import { Emblem } from "../../ui/Emblem";
import { STAT_ICONS, TOKEN_ICONS } from "./icons";
import { Statuses } from "./Marks";
import { Portrait } from "./Picture";
import { cellOf } from "./squares";
import { pieceIn, usePunch } from "./usePunch";

const LEAVING_SECONDS = 0.6;

/** A unit or a nexus on its square. */
export function Piece({ piece, seat }: { piece: PieceView; seat: number }) {
  const { t } = useTranslation("punch");
  const { view, pool, me, scene, selection, sideOf } = usePunch();
  const present = useIsPresent();
  const tempo = useTempo();
  const label = usePieceLabel(piece, seat);
  const pointed = useInspection((inspection) => inspection?.card?.handle === piece.handle);
  const face = pool.cards[piece.id];
  if (!face) return null;

  const { column, row } = cellOf(piece.square, me);
  const event = scene?.line.event;
  const suffers = event?.card?.handle === piece.handle ? event.type : undefined;
  const sound = suffers === "damage" ? "hit" : suffers === "retire" && "retire";
  const mayAct = seat === view.active && piece.piece !== "" && piece.stance !== "finished";
  const special = selection.menu.find((choice) => choice.card === piece.handle && choice.kind === "special");
  // Touching an enemy with a unit in hand means an attack, so a refusal should speak of that and not of its square.
  const place = seat === me || selection.draft.held === null ? piece.square : undefined;
  return (
    <motion.div
      className="op-stand"
      style={{ "--column": column, "--row": row, "--tempo": tempo } as CSSProperties}
      inert={!present}
      initial={{ opacity: 0 }}
      animate={{ opacity: 1 }}
      exit={{ opacity: 0, transition: { duration: LEAVING_SECONDS * tempo, ease: "easeIn" } }}
    >
      <Spot
        card={piece}
        place={place}
        label={label}
        className="op-piece"
        data-anchor
        data-square={piece.square}
        data-owner={sideOf(seat)}
        data-pointed={pointed || undefined}
        data-event={suffers}
      >
        <span className="op-token" data-side={sideOf(seat)} data-stance={piece.stance} data-nexus={!piece.piece}>
          <span className="op-disc">
            <Portrait face={face} />
          </span>
          {piece.piece && <b className="op-letter">{piece.piece}</b>}
          {(["attack", "health"] as const).map((stat) => (
            <b key={stat} className="op-badge" data-stat={stat} data-spent={stat === "attack" && piece.attacked}>
              <Emblem icon={STAT_ICONS[stat]} />
              {piece[stat]}
            </b>
          ))}
          {mayAct && <Steps left={piece.steps_left} />}
          {piece.stance === "finished" && (
            <span className="op-done">
              <Emblem icon="check-mark" />
            </span>
          )}
          <Statuses piece={piece} />
        </span>
        <ExpectedResult piece={piece} />
      </Spot>
      {special && (
        // The prompt has the same button for keyboards and screen readers.
        <button type="button" className="op-spark" tabIndex={-1} aria-hidden onClick={() => selection.choose(special)}>
          <i className="op-burst" />
          <Emblem icon={TOKEN_ICONS.energy} />
        </button>
      )}
      {sound && (
        <span className="op-sound" aria-hidden data-sound={sound}>
          <i className="op-burst" />
          <b className="op-shout">{t(`sound.${sound}`)}</b>
        </span>
      )}
    </motion.div>
  );
}

function Steps({ left }: { left: number }) {
  return (
    <span className="op-steps">
      {[...Array(left).keys()].map((step) => (
        <i key={step} />
      ))}
    </span>
  );
}

/** What the step being pointed at would do to this piece. */
function ExpectedResult({ piece }: { piece: PieceView }) {
  const { t } = useTranslation("punch");
  const { forecastView, selection } = usePunch();
  if (!forecastView) return null;
  const after = pieceIn(forecastView, piece.handle);
  if (!after?.health) return <b className="op-expected">{t("sound.retire")}</b>;
  const changes = [
    after.health !== piece.health && `${piece.health} → ${after.health}`,
    after.square !== piece.square && piece.handle !== selection.picked && `→ ${after.square}`,
  ].filter(Boolean);
  return changes.length > 0 && <b className="op-expected">{changes.join("\n")}</b>;
}

function usePieceLabel(piece: PieceView, seat: number): string {
  const { t } = useTranslation("punch");
  const local = useLocal();
  const playerName = usePlayerName();
  const { view, pool } = usePunch();
  const face = pool.cards[piece.id];
  const unit = piece.piece !== "";
  const stats = unit ? (["health", "attack", "speed", "range"] as const) : (["health", "attack"] as const);
  return [
    `${face ? local(face.name) : piece.name} (${playerName(seat)})`,
    unit ? t("piece", { piece: piece.piece }) : t("nexus"),
    piece.square,
    ...stats.map((stat) => `${t(`stat.${stat}`)} ${piece[stat]}`),
    unit && t(`stance.${piece.stance}`),
    seat === view.active && piece.stance === "acting" && t("stepsLeft", { steps: piece.steps_left }),
    piece.stance === "acting" && piece.attacked && t("attacked"),
    piece.spent && t("spent"),
    ...Object.entries(piece.statuses).map(([status, counters]) => {
      const keyword = pool.glossary[status];
      return `${keyword ? local(keyword.name) : status} ${counters}`;
    }),
    ...(piece.modifiers ?? []).map(({ text }) => local(text)),
  ]
    .filter(Boolean)
    .join(", ");
}
