// The four things that Vite builds: the site, allot.js, the package's module, and the command.

import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";
import { writeOfflineWorker } from "../command/offline.mjs";

const bundle = (options, more = {}) =>
  build({ configFile: "vite.config.mjs", logLevel: "warn", build: options, ...more });

const library = (entry, format, file, outDir) => ({
  outDir: resolve(outDir),
  copyPublicDir: false,
  lib: { entry: resolve(entry), formats: [format], name: "allot", fileName: () => file },
});

export async function buildSite() {
  rmSync("dist", { recursive: true, force: true });
  await bundle({
    assetsInlineLimit: 0,
    rolldownOptions: { input: ["www/index.html", "www/embed.html"].map((page) => resolve(page)) },
  });
  writeOfflineWorker("dist");

  await bundle(library("www/entries/script.ts", "iife", "allot.js", "dist"));
  // It must be able to stand inside a script element, and its byte-order mark overrules a host page's encoding.
  const script = readFileSync("dist/allot.js", "utf8").replace(/<(?=\/script|!--)/gi, String.raw`\x3C`);
  writeFileSync("dist/allot.js", `\ufeff${script}`);
  const page = readFileSync("www/offline.html", "utf8");
  writeFileSync(
    "dist/allot-offline.html",
    page.replace("<script></script>", () => `<script>${script}</script>`),
  );
}

export async function buildPackage() {
  rmSync("lib", { recursive: true, force: true });
  await bundle(library("www/package/index.ts", "es", "index.js", "lib"));
  const output = { entryFileNames: "allot.js", paths: { "allot-lab": "./index.js" } };
  const command = { ssr: resolve("scripts/command/allot.mjs"), outDir: resolve("lib"), copyPublicDir: false };
  await bundle(
    { ...command, rolldownOptions: { external: ["allot-lab"], output } },
    { ssr: { noExternal: true } },
  );
  chmodSync("lib/allot.js", 0o755);
  cpSync("www/lessons", "lib/lessons", { recursive: true });
}
