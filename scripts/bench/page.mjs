// The built site in Chromium: how soon it starts and answers, and whether it stays smooth and lean.

import { readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { presetsOf } from "../build/presets.mjs";
import { serve } from "../command/serve.mjs";
import { findChromium } from "../setup/browser.mjs";
import { median, ms, printTable } from "./tools.mjs";

const EDITS = 9;
/** An edit that takes longer than this is a long run, which is judged by whether it blocks the page. */
const LONG_RUN_MS = 150;

/** Runs in the page: types into the lab's first number field, and times each edit until its result is painted. */
async function edit(lab, count) {
  const input = [...lab.shadowRoot.querySelectorAll(".editor input.numeric")].find(
    (each) => Number(each.value) > 0,
  );
  const first = Number(input.value);
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const [times, blocked] = [[], [0]];
  const tasks = new PerformanceObserver((list) =>
    blocked.push(...list.getEntries().map((task) => task.duration)),
  );
  tasks.observe({ type: "longtask" });
  let other = Number.isInteger(first) ? first + 1 : first * 0.9;
  for (let turn = 0; turn < count; turn++) {
    const start = performance.now();
    input.value = String(turn % 2 ? first : other);
    input.dispatchEvent(new Event("input"));
    await lab.settled();
    await painted();
    times.push(performance.now() - start);
    if (lab.state === "error") other = first - 1;
    while (lab.shadowRoot.querySelector('[aria-busy="true"]')) await painted();
  }
  tasks.disconnect();
  return { times, blocked: Math.max(...blocked) };
}

/** Runs in the page: moves the first slider on every frame for two seconds, and gives the frames a second. */
async function drag(lab) {
  const slider = lab.shadowRoot.querySelector('.editor input[type="range"], .picture input[type="range"]');
  if (!slider) return undefined;
  const [start, step] = [
    performance.now(),
    slider.valueAsNumber > Number(slider.min) + 4 * Number(slider.step || 1) ? -1 : 1,
  ];
  let frames = 0;
  while (performance.now() - start < 2000) {
    slider.stepUp(frames++ % 8 < 4 ? step : -step);
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
  }
  return Math.round((1000 * frames) / (performance.now() - start));
}

async function heap(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}

async function measure(browser, url, name) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, serviceWorkers: "block" });
  const lab = page.locator("allot-lab");
  const open = async (preset) => {
    await page.goto(`${url}?lab=${name}&preset=${preset}`);
    return lab.evaluate((element) => element.settled().then(() => performance.now()));
  };
  const [first, ...others] = presetsOf(name).map((preset) => preset.name);
  const started = await open(first);
  const runs = [{ preset: first, ...(await lab.evaluate(edit, EDITS)) }];
  const frames = await lab.evaluate(drag);
  const before = await heap(page);
  await lab.evaluate(edit, 1000);
  const growth = (await heap(page)) - before;
  for (const preset of others) {
    await open(preset);
    runs.push({ preset, ...(await lab.evaluate(edit, EDITS)) });
  }
  await page.close();
  const timed = runs.map((run) => ({ ...run, time: median(run.times) })).toSorted((a, b) => a.time - b.time);
  const [quick, long] = [
    timed.filter(({ time }) => time <= LONG_RUN_MS),
    timed.filter(({ time }) => time > LONG_RUN_MS),
  ];
  const blocked = Math.max(...runs.map((run) => run.blocked));
  const named = (run) => (run ? `${ms(run.time)} (${run.preset})` : "none");
  return [
    name,
    ms(started),
    ms(median(timed.map(({ time }) => time))),
    named(quick.at(-1)),
    long.map(named).join(", "),
    blocked ? ms(blocked) : "none",
    frames ?? "",
    `${growth.toFixed(1)} MB`,
  ];
}

export async function benchPage(labs = readdirSync("www/labs")) {
  const [{ server, url }, browser] = await Promise.all([
    serve("dist", 0),
    chromium.launch({ executablePath: findChromium() }),
  ]);
  const rows = [];
  for (const name of labs) rows.push(await measure(browser, url, name));
  const heading = [
    "Lab",
    "First result",
    "Edit, median preset",
    "Edit, slowest preset",
    "Long runs",
    "Task over 50 ms",
    "Frames a second",
    "Heap after 1,000 edits",
  ];
  printTable(heading, rows);
  await browser.close();
  server.close();
}
