import { useCallback, useEffect } from "react";
import { useFetched } from "../hooks/useFetched";
import { gameEntry } from "./registry";

/** Loads the table of a game id's family, and applies its theme to the page. The value is null for an unknown game. */
export function useGameModule(id: string) {
  const entry = gameEntry(id);
  useEffect(() => {
    const { dataset } = document.documentElement;
    Object.assign(dataset, { game: entry?.id ?? id, mode: id });
    return () => {
      delete dataset.game;
      delete dataset.mode;
    };
  }, [entry, id]);
  return useFetched(useCallback(async () => (await entry?.load())?.default ?? null, [entry]));
}
