// Each timed workload again, through every way that a user can reach it.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fail, output } from "../setup/shell.mjs";
import { inBrowser } from "./browser.mjs";
import { ms, printTable, timed } from "./tools.mjs";

/** Times a workload through the package, once it is warm, and notes what it asked for. */
async function overhear(allot, prepare) {
  let heard;
  const ofScenario = (scenario, question) => ({ lab: scenario.lab, scenario, question });
  const work = await prepare({
    run: (scenario) => ((heard = () => ofScenario(scenario)), allot.run(scenario)),
    ask: (scenario, question) => (
      (heard = () => ofScenario(scenario, question)),
      allot.ask(scenario, question)
    ),
    importFile: (lab, bytes, name) => ((heard = () => ({ lab, bytes })), allot.importFile(lab, bytes, name)),
  });
  await work();
  return { time: (await timed(work)).ms, ...heard() };
}

/** Runs in the page: drops the file on the lab or, as a script would, sets the element's `scenario`. */
async function open(lab, { byScript, question }) {
  const blob = await (await fetch("workload")).blob();
  const scenario = byScript && JSON.parse(await blob.text());
  await globalThis.atRest(lab);
  const opened = await globalThis.stopwatch(lab, () =>
    scenario ? (lab.scenario = scenario) : lab.bench.openFile(new File([blob], "workload")),
  );
  if (lab.state !== "ready" || lab.notice?.tone === "bad")
    throw new Error(lab.error?.message ?? lab.notice.lines[0]);
  return question
    ? globalThis.stopwatch(lab, () => lab.bench.lab.ask(...Object.entries(question)[0]))
    : opened;
}

async function inPage(newPage, address, file, details) {
  const page = await newPage();
  await page.route("**/workload", (route) => route.fulfill({ path: file }));
  await page.goto(address);
  const result = await page.locator("allot-lab").evaluate(open, details, { timeout: 0 });
  await page.close();
  return result;
}

export async function benchInterfaces(allot, timings) {
  const folder = mkdtempSync(join(tmpdir(), "allot-"));
  const [file, rows] = [join(folder, "workload"), []];
  await inBrowser(async (url, newPage) => {
    for (const { name, prepare } of timings) {
      const { time, lab, scenario, question, bytes } = await overhear(allot, prepare);
      writeFileSync(file, bytes ?? JSON.stringify(scenario));
      const command = () =>
        output("node", ["lib/allot.js", "run", file, "--lab", lab]) ?? fail(`${name} failed.`);
      const byCommand = question ? "" : ms((await timed(command)).ms);
      const site = await inPage(newPage, `${url}?lab=${lab}`, file, { question });
      const element = await inPage(newPage, `${url}allot-offline.html?lab=${lab}`, file, {
        question,
        byScript: !bytes,
      });
      const blocked = site.blocked ? ms(site.blocked) : "none";
      rows.push([name, ms(time), byCommand, ms(site.time), ms(element.time), blocked]);
    }
  });
  rmSync(folder, { recursive: true });
  printTable(["Workload", "Package", "Command", "Site", "Element", "Site’s task over 50 ms"], rows);
}
