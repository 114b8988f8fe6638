import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { emblems, LICENCES, licences, printFonts } from "./plugins/assets.ts";

export default defineConfig({
  plugins: [react(), emblems(), printFonts(), licences()],
  build: {
    outDir: "../src/sampan/server/static",
    emptyOutDir: true,
    license: { fileName: LICENCES },
    reportCompressedSize: false,
    // An inlined font would be fetched by everyone, whether or not their text needs it.
    assetsInlineLimit: 0,
  },
  server: {
    fs: { allow: [".", "../docs/rules", "../docs/glossary"] },
    proxy: { "/api": { target: process.env.SAMPAN_SERVER ?? "http://127.0.0.1:8338", ws: true } },
  },
});
