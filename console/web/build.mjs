// Bundles page/ into the one HTML template that the command embeds, and packs the player that $PLAYER names.

import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";

/** @type {(entry: string, define?: Record<string, string>) => string} */
const bundle = (entry, define = {}) => {
  const options = { bundle: true, minify: true, write: false, target: "es2020", define };
  return buildSync({ entryPoints: [`page/${entry}`], ...options }).outputFiles[0].text.trim();
};

const script = bundle("main.ts", { WORKLET: JSON.stringify(bundle("worklet.ts")) });
const page = readFileSync("page/page.html", "utf8")
  .replace("{{style}}", () => bundle("page.css"))
  .replace("{{script}}", () => script);
writeFileSync("../emulator/web/page.html", page);

// Zopfli is too slow for each export, but saves every page 4 kB.
writeFileSync("../emulator/web/player.wasm.gz", await gzipAsync(readFileSync(process.env.PLAYER), {}));
