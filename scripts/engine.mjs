// npm run engine -- [--quick] LAB...: rebuilds those labs' engines and types, for `npm run dev`.

import { parseArgs } from "node:util";
import { buildSlice } from "./build/engine.mjs";
import { setUp } from "./setup/tools.mjs";

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" } },
  allowPositionals: true,
});
setUp();
const { readSchemas, writeTypes } = await import("./build/types.mjs");
for (const lab of positionals) {
  buildSlice(lab, values.quick ? "quick" : "release");
  await writeTypes(readSchemas(lab));
}
