import { call } from "../api/http";
import type { Pool, PuzzleEntry, PuzzleSolution } from "../api/schema";
import type { Trail } from "./session";

const gamePath = (game: string) => `/client/puzzles/${encodeURIComponent(game)}`;
export const puzzlePath = (game: string, id: string) => `${gamePath(game)}/${encodeURIComponent(id)}`;

/** Easiest first. A puzzle's number is its place here, counted from 1. */
export const listPuzzles = (game: string) => call<PuzzleEntry[]>(gamePath(game), null);
export const puzzleCards = (game: string, id: string) => call<Pool>(`${puzzlePath(game, id)}/cards`, null);
export const solutionAfter = (game: string, id: string, trail: Trail) =>
  call<PuzzleSolution>(`${puzzlePath(game, id)}/solution`, null, { trail, steps: [] });
