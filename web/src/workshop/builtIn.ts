import { useCallback } from "react";
import type { CatalogueCard } from "../api/schema";
import { showCatalogue } from "../collection/deckApi";
import { builtInRows, type Row } from "../collection/packApi";
import { useFetched } from "../hooks/useFetched";
import { useWorkshop } from "./context";
import { titleOf } from "./rows";

export type BuiltInCard = CatalogueCard & { row: Row };

async function fetchCards(game: string): Promise<BuiltInCard[]> {
  const terms = { game, options: {}, pack: null, alone: false };
  const [rows, { cards }] = await Promise.all([builtInRows(game), showCatalogue(terms)]);
  const byName = new Map(cards.map((card) => [card.face.name.en, card]));
  const found = rows.flatMap((row) => {
    const card = byName.get(titleOf(row).en);
    return card ? { ...card, row } : [];
  });
  // Tokens and weather, which no deck holds, come last.
  return found.sort((a, b) => Number(a.most === 0) - Number(b.most === 0));
}

const fetched = new Map<string, BuiltInCard[]>();

/** The built-in cards of the pack's game, each as it is drawn and as its sheet has it. */
export function useBuiltIn() {
  const { game } = useWorkshop().pack;
  return useFetched(
    useCallback(async () => {
      const cards = fetched.get(game) ?? (await fetchCards(game));
      fetched.set(game, cards);
      return cards;
    }, [game]),
  );
}
