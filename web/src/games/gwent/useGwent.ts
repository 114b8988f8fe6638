import type { GwentFaceInfo, GwentSeatView, GwentView } from "../../api/schema";
import { useTable } from "../../table/context";

export function useGwent() {
  const table = useTable<GwentView, GwentFaceInfo>();
  return {
    ...table,
    them: 1 - table.me,
    isOpenBeta: table.state.game === "gwent-beta",
    factionOf: (seat: number) => {
      // An old replay has only the leader to go by.
      const { faction, leader } = seatOf(table.view, seat);
      return faction ?? table.pool.cards[leader.id]?.faction ?? "neutral";
    },
    /** The table as it would be after the step being pointed at. */
    forecastView: table.selection.forecast?.preview.view as GwentView | undefined,
  };
}

export function seatOf(view: GwentView, seat: number): GwentSeatView {
  const found = view.seats[seat];
  if (!found) throw new Error(`Gwent has no seat ${seat}.`);
  return found;
}
