import type { PieceView, PunchFaceInfo, PunchSeatView, PunchView } from "../../api/schema";
import { useTable } from "../../table/context";

export function usePunch() {
  const table = useTable<PunchView, PunchFaceInfo>();
  return {
    ...table,
    them: 1 - table.me,
    /** The table without the move that is being drafted or played back. */
    settled: table.state.view as PunchView,
    /** The table as it would be after the step being pointed at. */
    forecastView: table.selection.forecast?.preview.view as PunchView | undefined,
    sideOf: (seat: number) => (seat === table.me ? "mine" : "theirs"),
  };
}

export function seatOf(view: PunchView, seat: number): PunchSeatView {
  const found = view.seats[seat];
  if (!found) throw new Error(`The One-Punch Man TCG has no seat ${seat}.`);
  return found;
}

export const piecesOf = ({ units, nexus }: PunchSeatView): PieceView[] => [...units, nexus];

export const pieceIn = (view: PunchView, handle: number | null | undefined) =>
  view.seats.flatMap(piecesOf).find((piece) => piece.handle === handle);
