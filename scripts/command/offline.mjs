// Tells the service worker which files make up this version of the site.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WORKER = "offline-worker.js";
const hash = (bytes) => createHash("sha256").update(bytes).digest("base64");

/** `built` names the files, since `folder` may still hold those of an older version. */
export function writeOfflineWorker(folder, built = folder) {
  const assets = readdirSync(join(built, "assets")).map((file) => `assets/${file}`);
  // The whole engine stands in for every slice.
  const needed = assets.filter((file) => !file.endsWith(".wasm") || file.startsWith("assets/all-"));
  const files = ["index.html", "embed.html", "fallback.js", ...needed];
  const integrity = Object.fromEntries(
    files.map((file) => [file, `sha256-${hash(readFileSync(join(folder, file)))}`]),
  );
  const site = {
    version: hash(JSON.stringify(integrity)),
    integrity,
    slices: assets.filter((file) => !needed.includes(file)),
  };
  const source = readFileSync(join(built, WORKER), "utf8");
  writeFileSync(
    join(folder, WORKER),
    source.replace(/^const SITE = .*$/m, () => `const SITE = ${JSON.stringify(site)};`),
  );
}
