import { createContext, useContext } from "react";
import { useTranslation } from "react-i18next";
import type { Line, Pool, Scene, TableSocialState, TableState } from "../api/schema";
import type { SeatApi } from "../api/socket";
import type { AnyFace, AnyView, GameModule } from "../catalog/gameModule";
import type { Action } from "../hooks/useAction";
import { useLevelName } from "../i18n";
import type { Selection } from "./useSelection";

export interface Live {
  api: SeatApi;
  latest: TableState;
  social: TableSocialState;
  /** For requests other than moves. Its problem shows among the notices. */
  action: Action;
}

export interface Table<View = AnyView, Face = AnyFace> {
  game: GameModule;
  /** The table as of the last pause in play: its id, game, players and the viewer's seat. */
  state: TableState;
  /** What to draw: the draft's preview, else the scene being played, else the table as it stands. */
  view: View;
  /** The seat to draw nearest: the viewer's, or the first for a spectator. */
  me: number;
  pool: Omit<Pool, "cards"> & { cards: Record<string, Face> };
  scene: Scene | null;
  log: Line[];
  /** Each seat's nickname, or "". */
  names: string[];
  /** The server's newest state and its API. Null in a replay or a lesson. */
  live: Live | null;
  lesson?: boolean;
  /** A puzzle or a retry. */
  practice?: boolean;
  /** Whether the reader played the seat that is shown, which is then called "You". */
  isOwnSeat: boolean;
  selection: Selection;
  /** Whether the table is about to answer by itself. */
  automatic: boolean;
  /** Jumps past the scenes that are waiting to play. */
  skip(): void;
}

export const TableContext = createContext<Table | null>(null);

export function useTable<View extends AnyView = AnyView, Face extends AnyFace = AnyFace>() {
  const table = useContext(TableContext);
  if (!table) throw new Error("useTable needs a table around it.");
  return table as Table<View, Face>;
}

/** A nickname, "You", "Computer · Hard", "Player 3" and so on. With `byName`, never "You". */
export function usePlayerName(byName = false): (seat: number) => string {
  const { t } = useTranslation();
  const levelName = useLevelName();
  const { state, names, isOwnSeat } = useTable();
  return (seat) => {
    const player = state.players[seat] ?? "human";
    const impersonal = byName || !isOwnSeat;
    if (seat === state.seat && !impersonal) return t("table.you");
    if (names[seat]) return names[seat];
    const numbered = t("table.player", { number: seat + 1 });
    // As the log calls them, since "the opponent" or a level would fit several.
    if (state.players.length > 2 || !state.players.includes("human")) return numbered;
    if (player !== "human") return t("table.computer", { level: levelName(player) });
    return impersonal ? numbered : t("table.opponent");
  };
}
