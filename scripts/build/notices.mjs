// The licences of everything that is compiled or bundled into what we ship.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output } from "../setup/shell.mjs";
import { WASM } from "../setup/tools.mjs";

const BUNDLED = ["lit", "comlink", "temml", "idb-keyval", "lucide", "sirv", "@fontsource-variable/inter"];
const cargo = (...args) => output("cargo", args) ?? fail(`cargo ${args[0]} failed.`);

function crates() {
  const tree = cargo(
    "tree",
    "-p",
    "allot-wasm",
    "--features=all",
    `--target=${WASM}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  );
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", "--all-features", `--filter-platform=${WASM}`),
  );
  const outside = packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
  return outside.map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

function modules(names, found = new Map()) {
  for (const name of names.filter((each) => !found.has(each) && !each.startsWith("@types/"))) {
    const folder = join("node_modules", name);
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    found.set(name, { ...manifest, folder });
    modules(Object.keys(manifest.dependencies ?? {}), found);
  }
  return [...found.values()];
}

export function writeNotices() {
  const usersOf = new Map();
  for (const { name, version, license, folder } of [...crates(), ...modules(BUNDLED)]) {
    const files = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
      .map((file) => join(folder, file));
    const texts = files
      .filter((file) => statSync(file).isFile())
      .map((file) => readFileSync(file, "utf8").trim());
    for (const text of texts.length > 0
      ? texts
      : ["The package names its licence but carries no copy of the text."]) {
      usersOf.set(text, [...(usersOf.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  const sections = [...usersOf].map(([text, users]) => `${"=".repeat(78)}\n${users.join("\n")}\n\n${text}\n`);
  const opening =
    "Allot is under MIT OR Apache-2.0. It includes Rust's standard library, under the same terms, and these works.\n";
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", [opening, ...sections].join("\n"));
}
