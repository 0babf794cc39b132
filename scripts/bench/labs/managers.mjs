import assert from "node:assert/strict";
import { printTable, randomInt, timed, times } from "../tools.mjs";
import { simulate } from "./managers-peer.js";

const regular = ([fanOut, ...rest], modules) =>
  fanOut ? { children: times(fanOut, () => regular(rest, modules)) } : { modules };

/** Four clusters of 25, with every load at 0.8. */
const grid = (fields) => ({
  format: 1,
  lab: "managers",
  arrival_rate: 160,
  module_rate: 2,
  c1: 1250,
  c2: 800,
  tree: regular([4], 25),
  seed: randomInt(1, 1e9),
  ...fields,
});

/** Clusters of 10 under three levels, with no load above 0.8. */
const large = (fanOuts) => {
  const arrival_rate = 16 * fanOuts.reduce((product, fanOut) => product * fanOut);
  return { arrival_rate, c1: 200, c2: 1.25 * arrival_rate * fanOuts[0], tree: regular(fanOuts, 10) };
};

export const races = [
  {
    name: "A million jobs through the 4 × 25 tree at load 0.8",
    peer: "a JavaScript event loop on typed arrays",
    target: 3,
    async round({ run }) {
      const scenario = grid({ jobs: 1e6 });
      const [ours, theirs] = [await timed(() => run(scenario)), await timed(() => simulate(scenario))];
      assert.ok(Math.abs(ours.value.mean_response.mean / theirs.value - 1) < 0.02);
      return { ours: ours.ms, theirs: theirs.ms };
    },
  },
];

const timing = (name, fields, question) => ({
  name: `managers: ${name}`,
  prepare({ run, ask }) {
    const scenario = grid(fields);
    return () => (question ? ask(scenario, question) : run(scenario));
  },
});

export const timings = [
  timing("4 × 25, 50,000 jobs", {}),
  timing("4 × 25, a million jobs at random", { routing: "random", jobs: 1e6 }),
  timing("4 × 25, ten million jobs", { jobs: 1e7 }),
  timing("4 × 25, a million bursty jobs", { arrival_times: "bursty", run_times: "bursty", jobs: 1e6 }),
  timing("4 × 25, a million jobs to the shortest queue", { routing: "shortest-queue", jobs: 1e6 }),
  timing("4 × 25, a million jobs, decentralised", { mode: "decentralised", c1: 2500, jobs: 1e6 }),
  timing("1,111 managers, 50,000 jobs", large([10, 10, 10])),
  timing("10,421 managers, 500,000 jobs", { ...large([20, 20, 25]), jobs: 5e5 }),
  timing("designing for 1,000 clusters", { arrival_rate: 16_000, c1: 200, c2: 60_000, tree: null }),
  timing("a film of the 4 × 25 tree", {}, { film: { from: 0, queues: times(9, (queue) => queue) } }),
  ...["arrival_rate", "c2", "fan_out"].map((over) => timing(`a sweep over ${over}`, {}, { sweep: { over } })),
];

const SEEDS = 1000;

/** How often the 95% interval holds the exact mean response of a Jackson network. */
export async function quality({ run }) {
  const networks = [
    ["4 × 25, load 0.5", { arrival_rate: 100 }, 50_000],
    ["4 × 25, load 0.8", {}, 2000],
    ["4 × 25, load 0.8", {}, 50_000],
    ["4 × 25, load 0.9", { arrival_rate: 180 }, 100_000],
    ["4 × 25, load 0.97", { arrival_rate: 194 }, 50_000],
    ["2 × 2 × 25, load 0.8", { c2: 400, tree: regular([2, 2], 25) }, 50_000],
    ["One module, load 0.8", { arrival_rate: 1.6, tree: { modules: 1 } }, 50_000],
  ];
  const rows = [];
  for (const [name, fields, jobs] of networks) {
    let [covered, short] = [0, false];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const report = await run(grid({ ...fields, routing: "random", jobs, seed }));
      const { low, high } = report.mean_response;
      covered += low <= report.predicted_response && report.predicted_response <= high;
      short = report.run.jobs_needed !== null;
    }
    rows.push([name, jobs, `${((100 * covered) / SEEDS).toFixed(1)}%`, short ? "yes" : "no"]);
  }
  printTable(["Network", "Jobs", "Covered", "Flagged as short"], rows);
}
