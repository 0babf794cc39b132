// npm run build [-- --quick]: leaves the package in lib/ and the static site in dist/.

import { writeFileSync } from "node:fs";
import { buildEngine } from "./build/engine.mjs";
import { writeNotices } from "./build/notices.mjs";
import { reference } from "./build/reference.mjs";
import { run } from "./setup/shell.mjs";
import { setUp } from "./setup/tools.mjs";

setUp();
// These need the packages that set-up has just installed.
const types = await import("./build/types.mjs");
const { buildPackage, buildSite } = await import("./build/site.mjs");

buildEngine(process.argv.includes("--quick") ? "quick" : "release");
const schemas = types.readSchemas("all");
await types.writeTypes(schemas);
await types.writeLessonTypes();
types.writeIndex(schemas);

await buildSite();
await buildPackage();
run("npx", ["tsc", "-p", "www/package"]);
writeFileSync("dist/schema.json", JSON.stringify(types.scenarioSchema(schemas), null, 1));
writeNotices();
writeFileSync("build/scenarios.md", reference(schemas));
