import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { printTable, python, randomInt, timed, times } from "../tools.mjs";

const KTH = join(process.env.ALLOT_DATA ?? "", "swf", "KTH-SP2.swf");
const hasTrace = process.env.ALLOT_DATA !== undefined && existsSync(KTH);
if (!hasTrace) {
  console.log(
    "The batch lab's runs on the KTH trace are left out: set ALLOT_DATA to a folder with swf/KTH-SP2.swf.",
  );
}

const trace = async ({ importFile }, policies) => ({
  ...(await importFile("batch", readFileSync(KTH), "KTH-SP2.swf")).scenario,
  policies,
});

const onTheTrace = {
  name: "EASY on the KTH trace",
  peer: "plain Python",
  target: 4,
  async round(allot) {
    const scenario = await trace(allot, ["easy"]);
    const ours = await timed(() => allot.run(scenario));
    const theirs = python("batch.py", {
      processors: scenario.clusters[0].processors,
      jobs: scenario.jobs.map((job) => [
        job.submit,
        job.runtime,
        job.processors,
        job.estimate ?? job.runtime,
      ]),
    });
    assert.deepEqual(ours.value.results[0].starts, theirs.starts);
    return { ours: ours.ms, theirs: theirs.ms };
  },
};

export const races = hasTrace ? [onTheTrace] : [];

const UNLIKE = [
  { processors: 64, bandwidth: 100 },
  { processors: 32, speed: 2, bandwidth: 20 },
  { processors: 32, bandwidth: 5 },
];
const NINE = ["fcfs", "lifo", "priority", "sjf", "easy", "conservative", "transfer-aware", "lp", "smart"];

const drawn = (jobs, policies, { clusters = [{ processors: 128 }], ...workload } = {}) => ({
  format: 1,
  lab: "batch",
  seed: randomInt(1, 1e9),
  clusters,
  policies,
  workload: { jobs, ...workload },
});

const withData = { clusters: UNLIKE, load: 0.6, data: 2000, loose: 0.3 };

/** `make` gives the scenario. With a question, that is timed in place of the run. */
const timing = (name, make, question) => ({
  name: `batch: ${name}`,
  repeats: 1,
  async prepare(allot) {
    const scenario = await make(allot);
    return () => (question ? allot.ask(scenario, question) : allot.run(scenario));
  },
});

const importing = (jobs) => ({
  name: `batch: import a CSV of ${jobs.toLocaleString("en")} jobs`,
  repeats: 1,
  prepare({ importFile }) {
    const lines = times(jobs, (job) => `${400 * job},${randomInt(1, 900)},${randomInt(1, 16)}`);
    const bytes = new TextEncoder().encode(`submit,runtime,processors\n${lines.join("\n")}`);
    return () => importFile("batch", bytes, "jobs.csv");
  },
});

const easy = (jobs, workload) => () => drawn(jobs, ["easy"], workload);
const atSizes = (sizes, entry) => sizes.map((jobs) => entry(jobs, `${jobs.toLocaleString("en")} jobs`));

export const timings = [
  ...atSizes([100, 1000, 10_000], (jobs, size) =>
    timing(`all nine policies, ${size}, three clusters`, () => drawn(jobs, NINE, withData)),
  ),
  ...atSizes([1e5, 1e6], (jobs, size) => timing(`EASY, ${size}`, easy(jobs))),
  ...atSizes([1e5, 1e6], (jobs, size) => timing(`EASY, ${size}, load 2`, easy(jobs, { load: 2 }))),
  ...atSizes([1e4, 1e5], (jobs, size) =>
    timing(`conservative, ${size}`, () => drawn(jobs, ["conservative"])),
  ),
  ...atSizes([1e4, 1e5], (jobs, size) =>
    timing(`charts of ${size}`, easy(jobs), { charts: { policies: ["easy"], first: 0 } }),
  ),
  timing("why the last of 100,000 jobs waited", easy(1e5), { wait: { policy: "easy", job: 99_999 } }),
  timing("decisions among 100,000 jobs", easy(1e5), { decisions: { policy: "easy", from: 50_000 } }),
  timing("one estimate changed among 100,000", easy(1e5), { what_if: { policy: "easy", job: 9, factor: 2 } }),
  timing("the schedule of 100,000 jobs as CSV", easy(1e5), { csv: { policy: "easy" } }),
  ...atSizes([1e4, 1e5], importing),
  ...(hasTrace
    ? [
        timing("KTH under FCFS, EASY and conservative", (allot) =>
          trace(allot, ["fcfs", "easy", "conservative"]),
        ),
      ]
    : []),
];

export async function quality(allot) {
  if (!hasTrace) return;
  const scenario = await trace(allot, NINE);
  const exact = {
    ...scenario,
    policies: ["easy"],
    jobs: scenario.jobs.map(({ estimate: _, ...job }) => job),
  };
  const line = (name, outcome) => [
    name,
    outcome.mean_wait.toFixed(0),
    outcome.longest_wait,
    outcome.mean_bounded_slowdown.toFixed(5),
  ];
  printTable(
    ["KTH trace", "Mean wait (s)", "Longest wait (s)", "Mean bounded slowdown"],
    [
      ...(await allot.run(scenario)).results.map((outcome) => line(outcome.policy, outcome)),
      line("easy, exact estimates", (await allot.run(exact)).results[0]),
    ],
  );
}
