// npm run bench -- [--races | --timings | --interfaces | --page | --quality] [LAB...]
// docs/performance.md describes the method. ALLOT_PACKAGE names another build of the package to time.

import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { benchInterfaces } from "./bench/interfaces.mjs";
import { benchPage } from "./bench/page.mjs";
import { median, ms, printTable, timed } from "./bench/tools.mjs";

/** Some random inputs are several times harder than others, and fewer rounds leave a ratio to luck. */
const ROUNDS = 31;

const flag = { type: "boolean" };
const options = { races: flag, timings: flag, interfaces: flag, page: flag, quality: flag };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const wanted = Object.keys(values).length > 0 ? values : { races: true, timings: true };
const allot = await import(process.env.ALLOT_PACKAGE ?? "allot-lab");
const labs = positionals.length > 0 ? positionals : readdirSync("www/labs");
const benches = await Promise.all(labs.map((lab) => import(`./bench/labs/${lab}.mjs`)));
const all = (kind) => benches.flatMap((bench) => bench[kind] ?? []);

/** Each round draws a fresh input. The first only warms both sides up. */
async function rounds(count, round) {
  const results = [];
  for (let turn = 0; turn <= count; turn++) results.push(await round());
  return results.slice(1);
}

async function race({ name, peer, target, round }) {
  const results = await rounds(ROUNDS, () => round(allot));
  const [ours, theirs] = ["ours", "theirs"].map((side) => median(results.map((result) => result[side])));
  return [name, ms(ours), `${peer}, ${ms(theirs)}`, `${(theirs / ours).toFixed(1)}×`, `${target}×`];
}

async function timing({ name, prepare, repeats = 3 }) {
  const times = await rounds(repeats, async () => (await timed(await prepare(allot))).ms);
  return [name, ms(median(times))];
}

async function table(kind, heading, measure) {
  const rows = [];
  for (const entry of all(kind)) rows.push(await measure(entry));
  printTable(heading, rows);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
if (wanted.races) await table("races", ["Workload", "Allot", "Peer", "Faster by", "Aim"], race);
if (wanted.timings) await table("timings", ["Workload", "Time"], timing);
if (wanted.interfaces) await benchInterfaces(allot, all("timings"));
if (wanted.page) await benchPage(labs);
if (wanted.quality) for (const bench of benches) await bench.quality?.(allot);
