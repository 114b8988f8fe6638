/** The dials, counters and die that lie on the table. */
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import type { PieceView, PunchFaceInfo } from "../../api/schema";
import { STATUS_ICONS as MODIFIER_ICONS, statusMarks } from "../../table/statuses";
import { Emblem } from "../../ui/Emblem";
import { SPENT_ICON, STAT_ICONS, STATUS_ICONS } from "./icons";

/** The values at which the attack and speed dials have gone full circle. */
const FULL_ATTACK = 8;
const FULL_SPEED = 4;

export function Dials({ piece, face }: { piece: PieceView; face: PunchFaceInfo }) {
  const { t } = useTranslation("punch");
  const dials = [
    { stat: "health", full: piece.full_health },
    { stat: "attack", full: FULL_ATTACK },
    { stat: "speed", full: FULL_SPEED },
  ] as const;
  return (
    <span className="op-dials">
      {dials.map(({ stat, full }) => (
        <span
          key={stat}
          className="op-dial"
          title={t(`stat.${stat}`)}
          data-stat={stat}
          data-trend={piece[stat] > face[stat] ? "up" : piece[stat] < face[stat] ? "down" : undefined}
          style={{ "--turned": piece[stat] / Math.max(full, 1) } as CSSProperties}
        >
          <b>{piece[stat]}</b>
          <span>
            <Emblem icon={STAT_ICONS[stat]} />
          </span>
        </span>
      ))}
    </span>
  );
}

/** A card's status counters, and the mark of a used once-a-game ability, which stays with it off the board. */
export function Statuses({ piece }: { piece: Partial<PieceView> }) {
  return (
    <span className="op-statuses">
      {piece.spent && (
        <span data-counter="spent">
          <Emblem icon={SPENT_ICON} />
        </span>
      )}
      {Object.entries(piece.statuses ?? {}).map(([status, counters]) => (
        <span key={status} data-counter={status}>
          <Emblem icon={STATUS_ICONS[status] ?? ""} />
          {counters}
        </span>
      ))}
      {statusMarks(piece.modifiers)
        // A bonus shows in the stat itself.
        .filter(({ kind }) => kind !== "bonus")
        .map(({ kind, count }) => (
          <span key={kind} data-counter="given" data-modifier={kind}>
            <Emblem icon={MODIFIER_ICONS[kind] ?? "sparkles"} />
            {count}
          </span>
        ))}
    </span>
  );
}

/** For each face, the cells of a 3 × 3 grid that hold a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ value }: { value: number | null }) {
  const { t } = useTranslation("punch");
  const label = value ? t("die", { die: value }) : t("noDie");
  return (
    <span className="op-die" role="img" aria-label={label} title={label}>
      {PIPS[value ?? 0]?.map((cell) => (
        <i key={cell} style={{ gridRow: Math.floor(cell / 3) + 1, gridColumn: (cell % 3) + 1 }} />
      ))}
    </span>
  );
}
