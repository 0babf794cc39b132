// The package's functions, called as a program would call them.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { run, runFile } from "allot-lab";

const asFile = (scenario) => runFile(scenario.lab, new TextEncoder().encode(JSON.stringify(scenario)));
const game = { format: 1, lab: "game", row: [[1, 2]], column: [[3, 4]] };

test("an object gives the report that its JSON text gives", async () => {
  const kept = readdirSync("wasm-tests/format-1/scenarios").map((file) =>
    JSON.parse(readFileSync(`wasm-tests/format-1/scenarios/${file}`, "utf8")),
  );
  const jobs = Array.from({ length: 3000 }, (_, job) => ({
    ...(job % 7 === 0 && { name: `Задача ${job}` }),
    submit: job * 2 ** 19,
    runtime: 1 + job / 8,
    processors: 1 + (job % 4),
    priority: job > 200 ? -job : undefined,
  }));
  const odd = [
    { format: 1, lab: "batch", clusters: [{ processors: 4, bandwidth: Infinity }], jobs },
    { ...game, row: [[-0, { toJSON: () => "8/3" }]], column: [[2 ** 28, 2 ** 60]], helper() {} },
    Object.assign(Object.create({ inherited: 1 }), game),
  ];
  for (const scenario of [...kept, ...odd]) expect(await run(scenario)).toEqual(await asFile(scenario));
});

test("what JSON cannot hold is refused with a path, and the engine goes on", async () => {
  const endless = { ...game };
  endless.row = [endless];
  await expect(run(endless)).rejects.toMatchObject({
    path: "",
    message: expect.stringContaining("holds itself"),
  });
  await expect(run({ ...game, row: [[1, NaN]] })).rejects.toMatchObject({ path: "row[0][1]" });
  expect((await run({ ...game, title: "😀".slice(0, 1) })).equilibria).toHaveLength(1);
});
