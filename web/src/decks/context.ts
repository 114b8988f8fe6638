import { createContext, useContext } from "react";
import type { Catalogue, CatalogueCard, DeckCheck, Text } from "../api/schema";
import type { GameModule } from "../games/module";
import type { Draft } from "./api";

export interface Bench {
  Face: GameModule["Face"];
  catalogue: Catalogue;
  /** By id. A card that has gone is not among them. */
  cards: Map<string, CatalogueCard>;
  draft: Draft;
  /** The server's word on the draft. It may be a change behind. */
  check: DeckCheck;
  /** Whether this browser may change the deck. */
  isOwn: boolean;
  nameOf(id: string): Text;
  add(id: string): void;
  remove(id: string): void;
  inspect(id: string): void;
}

export const BenchContext = createContext<Bench | null>(null);

export function useBench(): Bench {
  const bench = useContext(BenchContext);
  if (!bench) throw new Error("useBench needs a deck builder around it.");
  return bench;
}
