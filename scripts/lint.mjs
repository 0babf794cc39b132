// npm run lint: needs a build, for the generated types.

import { run } from "./setup/shell.mjs";

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"]);
run("npx", ["prettier", "--check", "."]);
run("npx", ["oxlint", "--type-aware", "--deny-warnings"]);
run("npx", ["tsc"]);
