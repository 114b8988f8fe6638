/** Registers each folder of `games/` that has an `index.ts`. */
import type { GameEntry } from "../catalog/gameModule";
import { registerGames } from "../catalog/registry";

registerGames(
  Object.values(import.meta.glob<GameEntry>("../games/*/index.{ts,tsx}", { eager: true, import: "default" })),
);
