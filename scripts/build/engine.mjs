// Compiles the engine to WebAssembly: whole, and in a slice for each lab.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { gzipSync } from "node:zlib";
import { fail, run } from "../setup/shell.mjs";
import { WASM } from "../setup/tools.mjs";

const OUT = "build/engine";
const TARGET = process.env.CARGO_TARGET_DIR ?? "target";

export const labs = () => readdirSync("www/labs");

function sourceStamp(profile) {
  const inCrates = readdirSync("crates", { recursive: true }).map((file) => `crates/${file}`);
  const sources = inCrates.filter((file) => /\.(rs|toml)$/.test(file) && !/[\\/]tests[\\/]/.test(file));
  const hash = createHash("sha1").update(profile);
  for (const file of [...sources.toSorted(), "Cargo.toml", "Cargo.lock", ".cargo/config.toml"])
    hash.update(readFileSync(file));
  return hash.digest("hex");
}

/** `slice` is a feature of the engine. Cargo would link again whenever the features change, hence the stamp. */
export function buildSlice(slice, profile) {
  const [scratch, stamp] = [`build/bindgen/${slice}`, sourceStamp(profile)];
  const built = existsSync(`${OUT}/${slice}.wasm`) && existsSync(`${scratch}/stamp`);
  if (built && readFileSync(`${scratch}/stamp`, "utf8") === stamp) return;
  rmSync(scratch, { recursive: true, force: true });
  run("cargo", [
    "build",
    "-p",
    "allot-wasm",
    "--target",
    WASM,
    "--profile",
    profile,
    "--features",
    slice === "all" ? slice : `allot-engine/${slice}`,
  ]);
  run("wasm-bindgen", [
    `${TARGET}/${WASM}/${profile}/allot_wasm.wasm`,
    "--target=web",
    "--omit-default-module-path",
    "--out-name=allot",
    ...(profile === "release" ? ["--remove-name-section"] : []),
    `--out-dir=${scratch}`,
  ]);
  mkdirSync(OUT, { recursive: true });
  copyFileSync(`${scratch}/allot_bg.wasm`, `${OUT}/${slice}.wasm`);
  for (const glue of ["allot.js", "allot.d.ts"]) copyFileSync(`${scratch}/${glue}`, `${OUT}/${glue}`);
  if (slice === "all") {
    writeFileSync(
      `${OUT}/all.packed.txt`,
      gzipSync(readFileSync(`${OUT}/all.wasm`), { level: 9 }).toString("base64"),
    );
  }
  writeFileSync(`${scratch}/stamp`, stamp);
}

export function buildEngine(profile) {
  const slices = [...labs(), "all"];
  for (const slice of slices) buildSlice(slice, profile);
  // The page loads one copy of the glue, whichever slice it runs.
  const glue = readFileSync(`${OUT}/allot.js`, "utf8");
  const odd = slices.find((slice) => readFileSync(`build/bindgen/${slice}/allot.js`, "utf8") !== glue);
  if (odd) fail(`The ${odd} slice needs glue of its own. Keep crates/wasm the same for every lab.`);
}
