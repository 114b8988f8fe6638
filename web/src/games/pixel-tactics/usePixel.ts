import type { FighterView, PixelFaceInfo, PixelSeatView, PixelView } from "../../api/schema";
import { useTable } from "../../table/context";

export const ROWS = ["vanguard", "flank", "rear"] as const;
export const COLUMNS = ["left", "center", "right"] as const;
export type Row = (typeof ROWS)[number];

export function usePixel() {
  const table = useTable<PixelView, PixelFaceInfo>();
  return {
    ...table,
    /** The opponent opposite. */
    them: table.me ^ 1,
    wave: ROWS[table.view.wave] ?? "vanguard",
    sideOf: (seat: number): "mine" | "theirs" => (seat % 2 === table.me % 2 ? "mine" : "theirs"),
    isActive: (seat: number) =>
      table.view.active === seat && (table.view.phase === "play" || table.view.duel?.lone === seat),
    /** The table as it would be after the step being pointed at. */
    forecastView: table.selection.forecast?.preview.view as PixelView | undefined,
  };
}

/** Seats that face each other share a pair: 0 and 1, 2 and 3, 4 and 5. */
export const pairOf = (seat: number) => seat >> 1;

export const isBanned = (face: PixelFaceInfo, leader: boolean) =>
  face.banned_side === "both" || face.banned_side === (leader ? "leader" : "hero");

export function seatOf(view: PixelView, seat: number): PixelSeatView {
  const found = view.seats[seat];
  if (!found) throw new Error(`Pixel Tactics has no seat ${seat}.`);
  return found;
}

export const fightersOf = (view: PixelView, seat: number) =>
  seatOf(view, seat)
    .grid.flat()
    .filter((fighter) => fighter !== null);

export const statusesOf = (fighter?: FighterView) => [...(fighter?.statuses ?? []), ...(fighter?.modifiers ?? [])];

export const leaderOf = (view: PixelView, seat: number) => fightersOf(view, seat).find((fighter) => fighter.leader);

/** Where a card stands, if it is in a unit. */
export function positionOf(view: PixelView, handle?: number): { fighter: FighterView; row: Row } | undefined {
  for (const { grid } of view.seats) {
    for (const [index, row] of ROWS.entries()) {
      const fighter = grid[index]?.find((each) => each && each.handle === handle);
      if (fighter) return { fighter, row };
    }
  }
}

/** The name and stats printed on one side of a card. */
export const printedSide = (face: PixelFaceInfo, leader: boolean) =>
  leader
    ? { name: face.leader_name, attack: face.leader_attack, life: face.leader_life }
    : { name: face.name, attack: face.attack, life: face.life };
