import { useTranslation } from "react-i18next";
import type { TournamentSummary, TournamentView } from "../api/schema";
import { useLevelName } from "../i18n";
import "./strings";

/** 2½ for 2.5, as on a wall chart. */
export const pointsText = (points: number) => `${points === 0.5 ? "" : Math.floor(points)}${points % 1 ? "½" : ""}`;

export function useEntrantName({ standings }: TournamentView): (entrant?: number) => string {
  const { t } = useTranslation("tournament");
  const levelName = useLevelName();
  const bots = standings.flatMap(({ entrant, player }) => (player === "human" ? [] : entrant)).sort((a, b) => a - b);
  return (entrant) => {
    const found = standings.find((each) => each.entrant === entrant);
    if (!found || found.player === "human") return found?.name || t("former");
    return t("bot", { number: bots.indexOf(found.entrant) + 1, level: levelName(found.player) });
  };
}

/** "Gwent · Swiss · Round 2 of 3". */
export function useSummaryText(titleOf: (game: string) => string): (tournament: TournamentSummary) => string {
  const { t } = useTranslation("tournament");
  return ({ game, system, state, round, rounds }) =>
    [titleOf(game), t(`system.${system}`), t(`state.${state}`, { round, rounds })].join(" · ");
}
