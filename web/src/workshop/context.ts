import { createContext, useContext } from "react";
import type { CardForm, Mode } from "../api/schema";
import type { GameModule } from "../games/module";
import type { OpenPack } from "./openPack";

export interface Shop {
  pack: OpenPack;
  mode: Mode;
  /** All the modes of the pack's game's family. */
  family: Mode[];
  form: CardForm;
  Face: GameModule["Face"];
}

export const ShopContext = createContext<Shop | null>(null);

export function useShop(): Shop {
  const shop = useContext(ShopContext);
  if (!shop) throw new Error("useShop needs a pack's page around it.");
  return shop;
}
