import { useCallback } from "react";
import { showGame } from "../api/http";
import type { Mode } from "../api/schema";
import { offeredUnder } from "../collection/deckApi";
import { ownDeckIds } from "../collection/ownDecks";
import { useFetched } from "../hooks/useFetched";

/** The starter decks and the player's own, for a match with the standard rules. */
export function useDeckOffers(mode: Mode, rated: boolean, pack?: string, alone = false) {
  return useFetched(
    useCallback(async () => {
      const ids = mode.deck_game ? ownDeckIds(mode.id) : [];
      const [game, saved] = await Promise.all([
        showGame(mode.id, pack, alone, rated),
        ids.length ? offeredUnder({ game: mode.id, pack, alone }, ids) : [],
      ]);
      return { game, saved };
    }, [mode, rated, pack, alone]),
  );
}
