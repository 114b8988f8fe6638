/** Prints the client's words as JSON, for tests/i18n/test_korean.py: each table of strings, and any text written into JSX. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseAst, runnerImport } from "vite";

const SOURCE = join(import.meta.dirname, "..", "src");
const SPOKEN_ATTRIBUTES = ["aria-label", "alt", "title", "placeholder", "label", "legend", "message"];
const files = readdirSync(SOURCE, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
const read = (file) => readFileSync(join(SOURCE, file), "utf8");

/** The real module needs a browser. */
const collector = {
  name: "collector",
  load: (id) => (id.endsWith("/i18n/index.ts") ? "export const addStrings = globalThis.addStrings;" : null),
};
const load = async (file) => (await runnerImport(join(SOURCE, file), { plugins: [collector] })).module;

const tables = { shell: { ...(await load("i18n/en.ts")), ...(await load("i18n/ko.ts")) } };
globalThis.addStrings = (namespace, strings) => Object.assign(tables, { [namespace]: strings });
for (const file of files.filter((file) => /^addStrings\(/m.test(read(file)))) await load(file);

function* writtenIn(node) {
  if (node?.type === "JSXText") yield node.value.trim();
  if (node?.type === "JSXAttribute" && SPOKEN_ATTRIBUTES.includes(node.name.name)) yield node.value?.value;
  for (const inner of typeof node === "object" ? Object.values(node ?? {}) : []) yield* writtenIn(inner);
}

const written = files
  .filter((file) => file.endsWith(".tsx"))
  .flatMap((file) => [...writtenIn(parseAst(read(file), { lang: "tsx" }))].filter(Boolean));
console.log(JSON.stringify({ tables, written }));
