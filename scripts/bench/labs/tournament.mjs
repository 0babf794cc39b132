import assert from "node:assert/strict";
import { printTable, python, randomInt, timed, times } from "../tools.mjs";

const CERTAIN = [
  "always-cooperate",
  "always-defect",
  "alternator",
  "tit-for-tat",
  "suspicious-tit-for-tat",
  "tit-for-two-tats",
  "two-tits-for-tat",
  "grudger",
  "win-stay-lose-shift",
  "prober",
  "gradual",
];
const IN_AXELROD = [...CERTAIN, "generous-tit-for-tat", "random"];
const ALL = [...IN_AXELROD, "extortioner"];

const tournament = (fields) => ({
  format: 1,
  lab: "tournament",
  strategies: ALL,
  rounds: 200,
  noise: 0.05,
  repetitions: 20,
  seed: randomInt(1, 1e9),
  ...fields,
});

function anyEight() {
  const left = [...CERTAIN];
  return times(8, () => left.splice(randomInt(0, left.length - 1), 1)[0]);
}

/** The largest and the mean difference between two tables of scores, in points a round. */
function gaps(ours, theirs, rounds) {
  const all = ours.flatMap((line, i) => line.map((score, j) => Math.abs(score - theirs[i][j]) / rounds));
  return [Math.max(...all), all.reduce((sum, gap) => sum + gap) / all.length];
}

export const races = [
  {
    name: "8 strategies, 200 rounds, 5% noise, 20 repetitions",
    peer: "Axelrod",
    target: 200,
    async round({ run }) {
      const scenario = tournament({ strategies: anyEight() });
      const [ours, theirs] = [await timed(() => run(scenario)), python("tournament.py", scenario)];
      // The two draw different noise, so they agree only as two samples do. Without noise they must be equal.
      const [, mean] = gaps(ours.value.scores, theirs.scores, scenario.rounds);
      assert.ok(mean < 0.08, `The scores differ by ${mean} a round.`);
      assert.deepEqual((await run({ ...scenario, noise: 0 })).scores, theirs.noiseless);
      return { ours: ours.ms, theirs: theirs.ms };
    },
  },
];

const running = (name, fields) => ({
  name: `tournament: ${name}`,
  prepare({ run }) {
    const scenario = tournament(fields);
    return () => run(scenario);
  },
});

const asking = (name, fields, question) => ({
  name: `tournament: ${name}`,
  prepare({ ask }) {
    const scenario = tournament(fields);
    return () => ask(scenario, question);
  },
});

const chance = () => randomInt(0, 100) / 100;
const own = (count) =>
  times(count, (at) => ({ name: `Rule ${at}`, cc: chance(), cd: chance(), dc: chance(), dd: chance() }));
const few = { strategies: CERTAIN.slice(0, 5), rounds: 10 };
const evolving = (evolution) => ({ view: "evolution", rounds: 10, evolution });

export const timings = [
  running("round robin, 14 strategies, 200 rounds, 20 repetitions", {}),
  running("the same, 200 repetitions", { repetitions: 200 }),
  running("the same, 20 repetitions, with a class's 100 strategies", { own: own(100) }),
  running("a move by hand", { ...few, view: "play", hand: { opponent: "gradual", moves: "CDCCD" } }),
  running("a replay of 500 rounds", { ...few, view: "replay", rounds: 500 }),
  running("replicator, 14 strategies, 1,000 generations", evolving({ generations: 1000 })),
  running(
    "Moran, 100 individuals, 1,000 generations",
    evolving({ process: "moran", population: 100, generations: 1000, mutation: 0.01 }),
  ),
  running(
    "Moran, 1,000 individuals",
    evolving({ process: "moran", population: 1000, generations: 1000, mutation: 0.01 }),
  ),
  running("thresholds of 14 strategies, facing Gradual", { view: "discount", rounds: 10, guard: "gradual" }),
  running("reputations, 16 executors, 40 tasks", { ...few, view: "reputation" }),
  running("reputations, 1,000 executors, 400 tasks", {
    ...few,
    view: "reputation",
    executors: { releasers: 992, tasks: 400 },
  }),
  asking("round robin of 14 at 11 noises", {}, { noise: {} }),
  asking("400 Moran runs", { ...few, evolution: { process: "moran" } }, { takeovers: {} }),
];

export async function quality({ run }) {
  const compare = async (name, fields) => {
    const scenario = tournament(fields);
    const found = gaps(
      (await run(scenario)).scores,
      python("tournament.py", scenario).scores,
      scenario.rounds,
    );
    return [name, ...found.map((gap) => gap.toFixed(3))];
  };
  printTable(
    ["Tournament against Axelrod, in points a round", "Largest gap", "Mean gap"],
    [
      await compare("11 strategies that toss no coins, no noise", {
        strategies: CERTAIN,
        noise: 0,
        repetitions: 1,
      }),
      await compare("13 strategies, 5% noise, 200 repetitions", { strategies: IN_AXELROD, repetitions: 200 }),
    ],
  );
}
