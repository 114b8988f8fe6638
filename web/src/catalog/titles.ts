/** The titles of games and seats, in the reader's language. */
import { useTranslation } from "react-i18next";
import type { ModeInfo } from "../api/schema";
import { useLocal } from "../i18n";
import { gameEntry } from "./registry";

/** A seat's team, counted from 0, or -1 where there are no teams. */
export const teamOf = (teams: number[][], seat: number | null) =>
  teams.findIndex((team) => seat !== null && team.includes(seat));

/** "Seat 3 · Team 1 · King". */
export function useSeatTitle({ id, teams }: ModeInfo): (seat: number) => string {
  const { t } = useTranslation();
  const local = useLocal();
  return (seat) => {
    const team = teams.length > 0 && t("table.team", { number: teamOf(teams, seat) + 1 });
    const role = gameEntry(id)?.seatRoles?.[id]?.[seat];
    return [t("table.seat", { number: seat + 1 }), team, role && local(role)].filter(Boolean).join(" · ");
  };
}

/** "Pixel Tactics · Draft" for a mode whose name does not say which it is. */
export function useGameTitle(): (game: ModeInfo) => string {
  const local = useLocal();
  return ({ id, family, name, mode }) =>
    id === family || name.en.toLowerCase().includes(mode.en.toLowerCase())
      ? local(name)
      : `${local(name)} · ${local(mode)}`;
}

/** As `useGameTitle`, but by a game's id. */
export function useTitleOf(modes: ModeInfo[]): (id: string) => string {
  const gameTitle = useGameTitle();
  return (id) => {
    const game = modes.find((mode) => mode.id === id);
    return game ? gameTitle(game) : id;
  };
}
