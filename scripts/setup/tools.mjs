// Installs whatever the build needs beyond Rust and Node.

import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, output, run } from "./shell.mjs";

export const WASM = "wasm32-unknown-unknown";
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "allot");

export function setUp() {
  installPackages();
  installWasmTarget();
  installBindgen();
}

function installPackages() {
  const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // Installing from git puts the packages in place before this runs, and must not start npm again.
  const installing = process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/vite");
  if (installing || changed("node_modules/.package-lock.json") + 5000 >= changed("package-lock.json")) return;
  run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}

function installWasmTarget() {
  const folder = output("rustc", ["--print", "target-libdir", "--target", WASM]);
  if (folder === undefined)
    fail("Allot is built with Rust. Install it from https://rustup.rs and try again.");
  if (!existsSync(folder)) run("rustup", ["target", "add", WASM]);
}

/** Its version must be the library's. It takes minutes to build, so it is kept outside the checkout. */
function installBindgen() {
  const [, version] = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\r?\nversion = "(.+)"/);
  const root = join(CACHE, `wasm-bindgen-${version}`);
  process.env.PATH = join(root, "bin") + delimiter + process.env.PATH;
  if (output("wasm-bindgen", ["--version"]) === `wasm-bindgen ${version}`) return;
  console.log("Building wasm-bindgen. This happens once, and takes a few minutes.");
  run("cargo", ["install", "wasm-bindgen-cli", "--locked", "--version", version, "--root", root]);
}
