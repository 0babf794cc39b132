// Every preset in the built site: how soon it starts and answers, and whether it stays smooth and lean.

import { presetsOf } from "../build/presets.mjs";
import { inBrowser, memory } from "./browser.mjs";
import { frameRates } from "./dragging.mjs";
import { median, ms, printTable } from "./tools.mjs";

const EDITS = 9;
/** An edit that takes longer than this is a long run, which is judged by whether it blocks the page. */
const LONG_RUN_MS = 150;

/** Runs in the page: types into the lab's first number field, and times each edit. */
async function edit(lab, { count, isTimed }) {
  await globalThis.atRest(lab);
  const input = [...lab.shadowRoot.querySelectorAll(".editor input.numeric")].find(
    (each) => Number(each.value) > 0,
  );
  const first = Number(input.value);
  let other = Number.isInteger(first) ? first + 1 : first * 0.9;
  const edits = [];
  for (let turn = 0; turn < count; turn++) {
    input.value = String(turn % 2 ? first : other);
    const type = () => input.dispatchEvent(new Event("input"));
    if (isTimed) edits.push(await globalThis.stopwatch(lab, type));
    else await (type(), globalThis.atRest(lab));
    if (lab.state === "error") other = first - 1;
  }
  return edits;
}

async function measurePreset(page, address, preset) {
  const lab = page.locator("allot-lab");
  await page.goto(`${address}&preset=${preset}`);
  const started = await lab.evaluate((element) => element.settled().then(() => performance.now()));
  const edits = await lab.evaluate(edit, { count: EDITS + 1, isTimed: true });
  const rates = (await frameRates(page)).map((each) => ({ ...each, preset }));
  const blocked = Math.max(...edits.map((each) => each.blocked));
  return { preset, started, rates, blocked, time: median(edits.slice(1).map((each) => each.time)) };
}

async function growth(page, address) {
  const lab = page.locator("allot-lab");
  await page.goto(address);
  await lab.evaluate(edit, { count: EDITS });
  const before = await memory(page);
  await lab.evaluate(edit, { count: 1000 });
  const after = await memory(page);
  return ["page", "workers"].map((part) => (after[part] - before[part]).toFixed(1)).join(" + ");
}

async function measure(name, url, newPage) {
  const page = await newPage();
  const runs = [];
  for (const preset of presetsOf(name))
    runs.push(await measurePreset(page, `${url}?lab=${name}`, preset.name));
  await page.close();
  const other = await newPage();
  const grown = await growth(other, `${url}?lab=${name}`);
  await other.close();

  const byTime = runs.toSorted((a, b) => a.time - b.time);
  const quick = byTime.filter(({ time }) => time <= LONG_RUN_MS);
  const [worst] = runs.toSorted((a, b) => b.blocked - a.blocked);
  const [roughest] = runs.flatMap(({ rates }) => rates).toSorted((a, b) => a.rate - b.rate);
  const named = ({ time, preset }) => `${ms(time)} (${preset})`;
  return [
    name,
    ms(runs[0].started),
    ms(median(quick.map(({ time }) => time))),
    named(quick.at(-1)),
    byTime.slice(quick.length).map(named).join(", "),
    worst.blocked ? named({ ...worst, time: worst.blocked }) : "none",
    `${roughest.rate} (${roughest.preset}, ${roughest.gesture})`,
    `${grown} MB`,
  ];
}

export async function benchPage(labs) {
  const rows = [];
  await inBrowser(async (url, newPage) => {
    for (const name of labs) rows.push(await measure(name, url, newPage));
  });
  const edits = ["Edit, median preset", "Edit, slowest preset", "Long runs", "Task over 50 ms"];
  printTable(["Lab", "First result", ...edits, "Fewest frames a second", "Growth in 1,000 edits"], rows);
}
