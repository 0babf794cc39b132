// What users saved in format 1 must open whole in every later release. The samples are never edited.

import { readdirSync, readFileSync } from "node:fs";
import { grade } from "allot-lab";
import { expect, scenarioOf, settled, test } from "./lab.mjs";

const read = (file) => readFileSync(`wasm-tests/format-1/${file}`, "utf8");
const links = JSON.parse(read("links.json"));

for (const file of readdirSync("wasm-tests/format-1/scenarios")) {
  test(`the saved scenario ${file} opens, as a file and as a link`, async ({ page }) => {
    const saved = JSON.parse(read(`scenarios/${file}`));
    await page.goto(`?lab=${saved.lab}`);
    const lab = await settled(page);
    await lab.getByRole("button", { name: "Open", exact: true }).click();
    await lab.getByLabel("From a file").setInputFiles(`wasm-tests/format-1/scenarios/${file}`);
    await expect.poll(() => scenarioOf(lab)).toMatchObject(saved);
    await settled(page);

    await page.goto(`embed.html${links[file]}`);
    expect(await scenarioOf(await settled(page))).toMatchObject(saved);
  });
}

test("hand-in files get the marks that they got at first", async () => {
  const files = readdirSync("wasm-tests/format-1/hand-ins").toSorted();
  const { csv } = await grade(files.map((name) => ({ name, text: read(`hand-ins/${name}`) })));
  expect(csv).toBe(read("marks.csv"));
});
