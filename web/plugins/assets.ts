/** Vite plugins that add files to the build which no module imports: emblems, print fonts and licences. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

export const LICENCES = "licenses.txt";

const WEB = join(import.meta.dirname, "..");
const MODULES = join(WEB, "node_modules");
const PRINT_FONTS = [
  "pretendard/dist/public/static/Pretendard-Regular.otf",
  "pretendard/dist/public/static/Pretendard-Bold.otf",
  "galmuri/dist/Galmuri11-Bold.ttf",
  "@fontsource/cinzel/files/cinzel-latin-700-normal.woff",
];
const ICON_CREDIT = `## game-icons.net (CC-BY-3.0)

The emblems are by Lorc, Delapouite and the other contributors to https://game-icons.net, recoloured here.
They are used under Creative Commons Attribution 3.0: https://creativecommons.org/licenses/by/3.0/
`;

/** The server cuts each card's emblem out of this file. */
export function emblems(): Plugin {
  return {
    name: "emblems",
    generateBundle() {
      const source = readFileSync(join(MODULES, "@iconify-json/game-icons/icons.json"));
      this.emitFile({ type: "asset", fileName: "emblems.json", source });
    },
  };
}

/** Whole, and in the forms that a PDF can embed: the page's own are WOFF2 subsets. */
export function printFonts(): Plugin {
  return {
    name: "print-fonts",
    generateBundle() {
      for (const font of PRINT_FONTS) {
        this.emitFile({
          type: "asset",
          fileName: `fonts/${basename(font)}`,
          source: readFileSync(join(MODULES, font)),
        });
      }
    },
  };
}

/** Vite lists the licences of bundled scripts. Fonts arrive through CSS, so theirs are added here. */
export function licences(): Plugin {
  return {
    name: "licences",
    async writeBundle({ dir = "" }) {
      const fonts = Object.keys(manifest(WEB).dependencies ?? {})
        .filter((name) => manifest(join(MODULES, name)).license?.startsWith("OFL"))
        .map((name) => `## ${name} (OFL-1.1)\n\n${licenceText(name)}`);
      await appendFile(join(dir, LICENCES), ["", ICON_CREDIT, ...fonts].join("\n"));
    },
  };
}

function manifest(folder: string): { license?: string; dependencies?: Record<string, string> } {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

function licenceText(name: string): string {
  for (const folder of [join(MODULES, name), join(MODULES, name, "dist")].filter(existsSync)) {
    const file = readdirSync(folder).find((entry) => /^(licen[cs]e|ofl)/i.test(entry));
    if (file) return readFileSync(join(folder, file), "utf8");
  }
  throw new Error(`The font package ${name} has no licence file to ship.`);
}
