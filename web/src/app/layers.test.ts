/** Holds the imports between the folders of `src/` to one direction, so that no two folders depend on each other. */
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { expect, test } from "vitest";

/** A folder may import only from those before it. web/README.md says what each holds. */
const LAYERS = [
  "api",
  "storage",
  "i18n",
  "hooks",
  "catalog",
  "ui",
  "rules",
  "collection",
  "setup",
  "print",
  "lab",
  "table",
  "advice",
  "room",
  "match",
  "replay",
  "lesson",
  "puzzles",
  "decks",
  "workshop",
  "seek",
  "tournament",
  "profile",
  "home",
  "games",
  "app",
];

const SOURCE = join(import.meta.dirname, "..");
/** Any quoted relative path, so that types, lazy imports, globs and style sheets all count. */
const RELATIVE_PATH = /["'`](\.\.?\/[^"'`]*)["'`]/g;

const sources = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((file) => /\.(tsx?|css)$/.test(file))
  .map((file) => file.replaceAll(sep, "/"));

function isAllowed(file: string, target: string): boolean {
  const [from = "", fromGame] = file.split("/");
  const [to = "", toGame] = target.split("/");
  if (from === "games" && to === "games") return fromGame === toGame;
  return LAYERS.indexOf(to) <= LAYERS.indexOf(from);
}

test("every file is in a folder that has a place in the order", () => {
  expect(new Set(sources.map((file) => file.split("/")[0]))).toEqual(new Set(LAYERS));
});

test("a folder imports only from those before it, and no game from another", () => {
  const forbidden = sources.flatMap((file) =>
    [...readFileSync(join(SOURCE, file), "utf8").matchAll(RELATIVE_PATH)]
      .map(([, path = ""]) => posix.join(posix.dirname(file), path))
      .filter((target) => !isAllowed(file, target))
      .map((target) => `${file} imports ${target}`),
  );
  expect(forbidden).toEqual([]);
});
