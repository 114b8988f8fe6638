import { createContext, useContext } from "react";
import type { CardForm, Mode } from "../api/schema";
import type { GameModule } from "../catalog/gameModule";
import type { OpenPack } from "./openPack";

export interface WorkshopState {
  pack: OpenPack;
  mode: Mode;
  /** All the modes of the pack's game's family. */
  family: Mode[];
  form: CardForm;
  Face: GameModule["Face"];
}

export const WorkshopContext = createContext<WorkshopState | null>(null);

export function useWorkshop(): WorkshopState {
  const workshop = useContext(WorkshopContext);
  if (!workshop) throw new Error("useWorkshop needs a pack's page around it.");
  return workshop;
}
