/** Which puzzles this browser has solved, and which is today's. */
import type { PuzzleEntry } from "../api/schema";
import { readStored, writeStored } from "../storage/local";

const DAY_MS = 86_400_000;

interface SolvedPuzzles {
  version: 1;
  ids: string[];
  /** The last day whose own puzzle was solved on it. */
  day?: number;
}

/** Days since 1970, by the reader's own calendar. */
export const dayOf = (date: Date) => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** Ids are hashes, so in their order the grades are mixed, and each puzzle has a day before any has a second. */
export const puzzleOfDay = (puzzles: PuzzleEntry[], day = dayOf(new Date())) =>
  puzzles.map(({ id }) => id).sort()[day % puzzles.length];

const stored = (game: string) => readStored<SolvedPuzzles>(`puzzles.${game}`);

export const solvedIds = (game: string) => new Set(stored(game)?.ids);
export const hasSolvedToday = (game: string) => stored(game)?.day === dayOf(new Date());

export function markSolved(game: string, puzzles: PuzzleEntry[], id: string): void {
  const day = id === puzzleOfDay(puzzles) ? dayOf(new Date()) : stored(game)?.day;
  writeStored(`puzzles.${game}`, { version: 1, ids: [...solvedIds(game).add(id)], day } satisfies SolvedPuzzles);
}

/** The first unsolved puzzle after this one, going round to the start of the list. */
export function nextUnsolved(game: string, puzzles: PuzzleEntry[], id: string): string | undefined {
  const ids = puzzles.map((puzzle) => puzzle.id);
  const solved = solvedIds(game);
  const at = ids.indexOf(id);
  return [...ids.slice(at + 1), ...ids.slice(0, at)].find((other) => !solved.has(other));
}
