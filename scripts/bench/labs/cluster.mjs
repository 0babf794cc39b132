import { readFileSync } from "node:fs";
import { printTable, randomInt, times } from "../tools.mjs";

const POLICIES = ["fifo", "fair", "drf", "auction", "shapley", "hybrid"];

/** Jobs of ten tasks on workers like the paper's. A load above 1 keeps nearly every job waiting. */
function workload(tasks, policies, { workers = 2, load = 0.7, ...rest } = {}) {
  const stage = (count) => ({ tasks: count, duration: 20, memory: 0.75 });
  return {
    format: 1,
    lab: "cluster",
    executors: times(workers, () => ({ cores: 2, memory: 2 })),
    streams: [{ jobs: tasks / 10, gap: 100 / workers / load, stages: [stage(6), stage(4)] }],
    skew: 1,
    replications: 1,
    seed: randomInt(1, 1e9),
    policies,
    ...rest,
  };
}

const running = (name, ...details) => ({
  name: `cluster: ${name}`,
  repeats: 1,
  prepare({ run }) {
    const scenario = workload(...details);
    return () => run(scenario);
  },
});

const asking = (name, tasks, question) => ({
  name: `cluster: ${name}`,
  repeats: 1,
  prepare({ ask }) {
    const scenario = workload(tasks, POLICIES);
    return () => ask(scenario, question);
  },
});

function sparkLog(tasks) {
  const task = (index) => ({
    Event: "SparkListenerTaskEnd",
    "Stage ID": Math.floor(index / 200),
    "Task End Reason": { Reason: "Success" },
    "Task Info": { "Launch Time": index, "Finish Time": index + randomInt(1, 9000), Host: "x".repeat(600) },
  });
  const job = { Event: "SparkListenerJobStart", "Job ID": 0, "Stage IDs": times(tasks / 200, (id) => id) };
  return Buffer.from([job, ...times(tasks, task)].map((event) => JSON.stringify(event)).join("\n"));
}

const everything = { hoarding: true, reputation: true, quotas: true, splitting: "always" };

export const timings = [
  running("six policies, ten workloads of 200 tasks", 200, POLICIES, { replications: 10 }),
  ...POLICIES.map((policy) => running(`a million tasks, ${policy}`, 1e6, [policy])),
  running("a million tasks, fair, ten times overloaded", 1e6, ["fair"], { load: 10 }),
  running("a million tasks, auction, ten times overloaded", 1e6, ["auction"], { load: 10 }),
  running("a million tasks, hybrid, 200 executors, every mechanism", 1e6, ["hybrid"], {
    workers: 200,
    ...everything,
  }),
  running("ten million tasks, fifo", 1e7, ["fifo"]),
  asking("dashboards of two runs of 2,000 tasks", 2000, { dashboards: { runs: [0, 4] } }),
  asking("a log of a million tasks, filtered", 1e6, {
    log: { run: 4, filter: { kind: "split" }, limit: 500 },
  }),
  asking("a sweep of six policies over 2,000 tasks", 2000, { sweep: { measure: "mean_job_time" } }),
  {
    name: "cluster: import a Spark log of 100,000 tasks",
    repeats: 1,
    prepare({ importFile }) {
      const bytes = sparkLog(1e5);
      return () => importFile("cluster", bytes, "log");
    },
  },
];

const preset = (file) => JSON.parse(readFileSync(`examples/cluster/${file}.json`, "utf8"));

/** The tables in docs/labs/cluster.md. */
export async function quality({ run }) {
  const { results, paper, definitions } = await run(preset("03-two-workers"));
  const measures = [...new Set(paper.map(({ measure }) => measure)), "tail_task_time", "mean_job_time"];
  const line = (measure, result) => {
    const { label, unit } = definitions.find((definition) => definition.measure === measure);
    const write = (value) =>
      unit === "plain" ? value.toFixed(3) : (unit === "share" ? 100 * value : value).toFixed(1);
    const interval = ({ mean, high }) => `${write(mean)} ± ${write(high - mean)}`;
    const printed = paper.find((figure) => figure.measure === measure && figure.policy === result.policy);
    return [
      label + { seconds: " (s)", share: " (%)", plain: "" }[unit],
      result.label,
      printed ? `${write(printed.mean)} ± ${write(printed.spread)}` : "",
      interval(result[measure]),
      result === results[0] ? "" : interval(result.difference[measure]),
    ];
  };
  printTable(
    ["Measure", "Policy", "Paper", "This model", "Less FIFO's, paired"],
    measures.flatMap((measure) => results.map((result) => line(measure, result))),
  );

  const rows = [];
  for (const file of ["01-stragglers", "03-two-workers", "06-unequal", "07-priorities", "08-costly-splits"]) {
    const scenario = { ...preset(file), policies: POLICIES, replications: 100 };
    const [first, ...others] = (await run(scenario)).results;
    const change = ({ difference: { mean_job_time: gap } }) =>
      gap.low <= 0 && gap.high >= 0
        ? "no clear change"
        : `${gap.mean > 0 ? "+" : ""}${((100 * gap.mean) / first.mean_job_time.mean).toFixed(1)}%`;
    rows.push([scenario.title, `${first.mean_job_time.mean.toFixed(1)} s`, ...others.map(change)]);
  }
  printTable(["Mean job time", "FIFO", "Fair", "DRF", "Auction", "Shapley", "Hybrid"], rows);
}
