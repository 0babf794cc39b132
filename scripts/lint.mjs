// npm run lint: needs a build, for the generated types.

import { readFileSync } from "node:fs";
import { fail, run } from "./setup/shell.mjs";

if (readFileSync("docs/scenarios.md", "utf8") !== readFileSync("build/scenarios.md", "utf8")) {
  fail("docs/scenarios.md is out of date. Copy build/scenarios.md over it.");
}

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"]);
const FUZZ = "--manifest-path=crates/engine/fuzz/Cargo.toml";
run("cargo", ["fmt", FUZZ, "--check"]);
run("cargo", ["clippy", FUZZ, "--target-dir=target", "--", "-D", "warnings"]);
run("npx", ["prettier", "--check", "."]);
run("npx", ["oxlint", "--type-aware", "--deny-warnings"]);
run("npx", ["tsc"]);
