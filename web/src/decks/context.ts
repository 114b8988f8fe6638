import { createContext, useContext } from "react";
import type { Catalogue, CatalogueCard, DeckCheck, Text } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";
import type { Draft } from "../collection/deckApi";

export interface BuilderState {
  Face: GameModule["Face"];
  catalogue: Catalogue;
  /** By id. A card that has gone is not among them. */
  cards: Map<string, CatalogueCard>;
  draft: Draft;
  /** The server's check of the draft. It may be one change behind. */
  check: DeckCheck;
  /** Whether this browser may change the deck. */
  isOwn: boolean;
  nameOf(id: string): Text;
  add(id: string): void;
  remove(id: string): void;
  inspect(id: string): void;
}

export const BuilderContext = createContext<BuilderState | null>(null);

export function useBuilder(): BuilderState {
  const builder = useContext(BuilderContext);
  if (!builder) throw new Error("useBuilder needs a deck builder around it.");
  return builder;
}
