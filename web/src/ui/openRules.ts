import { create } from "zustand";
import { gameEntry } from "../catalog/registry";

export interface OpenRules {
  game: string;
  rule?: string;
}

export const useOpenRules = create<OpenRules | null>(() => null);

/** Opens the rulebook of the game's family. */
export const openRules = (game: string, rule?: string) =>
  useOpenRules.setState({ game: gameEntry(game)?.id ?? game, rule }, true);
export const closeRules = () => useOpenRules.setState(null, true);
