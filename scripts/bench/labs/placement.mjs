import { median, printTable, randomInt, timed, times } from "../tools.mjs";

const pick = (...options) => options[randomInt(0, options.length - 1)];

/** Memory from 0.1 GiB to 1 GiB a process, even on a logarithmic scale. */
const randomJob = (processes) => ({
  processes,
  memory: 0.1 * (10 * processes) ** Math.random(),
  messages: pick("ring", "ring", "all-to-all"),
});

const room = (hosts, jobs, fields) => ({
  format: 1,
  lab: "placement",
  hosts: times(hosts, () => ({ cores: pick(2, 4, 4, 8), memory: pick(4, 8, 8, 16) })),
  jobs: jobs.map(randomJob),
  seed: randomInt(1, 1e9),
  ...fields,
});

const small = (fields) => room(3, pick([8], [6, 2], [4, 4], [4, 2, 2], [2, 2, 2, 2]), fields);
const large = (fields, scale = 1) =>
  room(
    16 * scale,
    times(10 * scale, () => 2 * randomInt(1, 6)),
    fields,
  );

const running = (name, draw) => ({
  name: `placement: ${name}`,
  prepare({ run }) {
    const scenario = draw();
    return () => run(scenario);
  },
});

const asking = (name, question) => ({
  name: `placement: ${name}, 16 hosts and 10 jobs`,
  async prepare({ run, ask }) {
    const scenario = large();
    const asked = question(await run(scenario));
    return () => ask(scenario, asked);
  },
});

export const timings = [
  running("3 hosts and 8 processes, three methods", small),
  running("16 hosts and 10 jobs, three methods", large),
  running("16 hosts and 10 jobs, on the full model", () => large({ basis: "model" })),
  running("160 hosts and 100 jobs, three methods", () => large({}, 10)),
  running("exhaustive, 108,900 configurations", () => room(8, [4, 4], { methods: ["exhaustive"] })),
  asking("key configurations by processes", () => ({ sweep: { job: 0 } })),
  asking("the genetic search by generation", () => ({ evolution: {} })),
  asking("one child bred", () => ({ breeding: { generation: 60, child: 0 } })),
  asking("the prediction against the model", () => ({ accuracy: {} })),
  asking("20 seeds", () => ({ seeds: { count: 20 } })),
  asking("the plan", ({ results }) => ({ plan: { machines: results[0].layout.machines } })),
];

const BASES = ["scaled-keys", "keys", "model"];
const CASES = { small: 500, large: 200 };

async function solveMany(run, count, draw) {
  const solved = [];
  while (solved.length < count) {
    const scenario = draw();
    const { value, ms } = await timed(() => run(scenario));
    // A room that turns a job away is a smaller case than was meant.
    if (value.left_out.length === 0)
      solved.push({ ms, ...Object.fromEntries(value.results.map((result) => [result.method, result])) });
  }
  return solved;
}

const share = (cases, test) => `${((100 * cases.filter(test).length) / cases.length).toFixed(1)}%`;

/** Success rates on rooms drawn afresh each time, with the genetic search's default settings. */
export async function quality({ run }) {
  const [smallRows, largeRows] = [[], []];
  for (const basis of BASES) {
    const methods = ["genetic", "random", "first-fit"];
    const few = await solveMany(run, CASES.small, () =>
      small({ basis, methods: [...methods, "exhaustive"] }),
    );
    smallRows.push([
      basis,
      ...methods.map((method) => share(few, (found) => found[method].fitness === found.exhaustive.fitness)),
    ]);

    const many = await solveMany(run, CASES.large, () => large({ basis }));
    const beats = (rival, measure) =>
      share(many, (found) => found.genetic.layout[measure] > found[rival].layout[measure]);
    const gain = median(many.map((found) => found.genetic.layout.load / found["first-fit"].layout.load - 1));
    const slowest = Math.max(...many.map(({ ms }) => ms));
    largeRows.push([
      basis,
      ...["fitness", "load"].flatMap((measure) => [beats("random", measure), beats("first-fit", measure)]),
      `${(100 * gain).toFixed(1)}%`,
      `${Math.round(slowest)} ms`,
    ]);
  }
  console.log(`\nplacement: the optimum found, in ${CASES.small} rooms of 3 hosts and 8 processes`);
  printTable(["Basis", "Genetic", "Random", "First fit"], smallRows);
  console.log(
    `\nplacement: where the genetic search is ahead, in ${CASES.large} rooms of 16 hosts and 10 jobs`,
  );
  const rivals = [
    "Fitness, of random",
    "Fitness, of first fit",
    "Modelled load, of random",
    "Modelled load, of first fit",
  ];
  printTable(["Basis", ...rivals, "Median gain in load over first fit", "Slowest run"], largeRows);
}
