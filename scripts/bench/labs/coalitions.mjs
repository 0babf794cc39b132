import assert from "node:assert/strict";
import { printTable, python, randomInt, timed, times } from "../tools.mjs";

const scenario = (game, more) => ({ format: 1, lab: "coalitions", game, ...more });
const sum = (list) => list.reduce((total, value) => total + value, 0);
const size = (coalition) => coalition.toString(2).replaceAll("0", "").length;

const executors = (count) => ({
  kind: "executors",
  capacities: times(count, () => randomInt(100, 1600) / 100),
  work: randomInt(100, 1000),
  overhead: randomInt(1, 100) / 100,
});

/** Values grow with size, and lone players get little, so there is always an imputation. */
function table(players) {
  const value = (members) => (members < 2 ? members * randomInt(0, 50) : members * randomInt(50, 1000));
  return { kind: "vector", values: times(2 ** players, (coalition) => value(size(coalition))) };
}

function vote(voters, heaviest) {
  const weights = times(voters, () => randomInt(1, heaviest));
  return { kind: "voting", quota: Math.floor(sum(weights) / 2) + 1, weights };
}

function bankruptcy(players) {
  const claims = times(players, () => randomInt(1, 1000));
  return { kind: "bankruptcy", estate: Math.floor(sum(claims) * 0.6), claims };
}

function decimal(share) {
  const [top, bottom = 1] = String(share).split("/");
  return top / bottom;
}

const against = (solution, draw) => async (allot) => {
  const game = draw();
  const ours = await timed(() => allot.run(scenario(game, { solutions: [solution] })));
  const theirs = python("coalitions.py", game);
  const scale = Math.max(...theirs.shares.map(Math.abs));
  for (const [player, share] of ours.value[solution].entries()) {
    assert.ok(Math.abs(decimal(share) - theirs.shares[player]) < 1e-8 * scale, `${solution} of ${player}`);
  }
  return { ours: ours.ms, theirs: theirs.ms };
};

export const races = [
  {
    name: "Shapley value, 20 executors",
    peer: "NumPy",
    target: 4,
    round: against("shapley", () => executors(20)),
  },
  {
    name: "Nucleolus, 12 players, ours exact",
    peer: "SciPy’s HiGHS",
    target: 2,
    round: against("nucleolus", () => table(12)),
  },
];

const timing = (name, draw, work) => ({
  name: `coalitions: ${name}`,
  prepare(allot) {
    const drawn = scenario(draw());
    return () => work(allot, drawn);
  },
});
const solving = (name, draw) => timing(name, draw, ({ run }, drawn) => run(drawn));
const asking = (name, draw, question) => timing(name, draw, ({ ask }, drawn) => ask(drawn, question));

const pasting = (players) => ({
  name: `coalitions: import a CSV of ${players} players`,
  prepare({ importFile }) {
    const name = (coalition) => times(players, (at) => `P${at}`).filter((_, at) => (coalition >> at) & 1);
    const lines = table(players).values.map((value, coalition) => `${name(coalition).join("+")},${value}`);
    const bytes = new TextEncoder().encode(["coalition,value", ...lines].join("\n"));
    return () => importFile("coalitions", bytes, "game.csv");
  },
});

export const timings = [
  solving("every solution, a table of 3", () => table(3)),
  solving("every solution, a table of 10", () => table(10)),
  solving("every solution, a table of 14", () => table(14)),
  solving("every solution, a bankruptcy of 14", () => bankruptcy(14)),
  solving("every solution, 14 voters", () => vote(14, 9)),
  solving("every solution, 14 executors", () => executors(14)),
  solving("Shapley and Banzhaf, a table of 17", () => table(17)),
  solving("Shapley and Banzhaf, a table of 20", () => table(20)),
  solving("Shapley and Banzhaf, a bankruptcy of 20", () => bankruptcy(20)),
  solving("Shapley and Banzhaf, 20 executors", () => executors(20)),
  solving("Shapley, 200 executors", () => executors(200)),
  solving("counting 50 voters, quota near 270", () => vote(50, 20)),
  solving("counting 200 voters, quota near 1,000", () => vote(200, 20)),
  solving("counting 200 voters, quota near 8,500", () => vote(200, 170)),
  solving("10,000 orders of 21 claimants", () => bankruptcy(21)),
  solving("10,000 orders of 200 claimants", () => bankruptcy(200)),
  asking("test an allocation of 14", () => table(14), { allocation: { shares: times(13, () => 500) } }),
  asking("convexity of a bankruptcy of 14", () => bankruptcy(14), { properties: {} }),
  asking("superadditivity of 14 voters", () => vote(14, 9), { properties: {} }),
  asking("the 120 orders of 5", () => table(5), { orders: {} }),
  asking("one player’s working, 14 executors", () => executors(14), { working: { player: 0 } }),
  pasting(10),
  pasting(14),
];

/** Equal claims have equal Shapley values, so the truth is known at any size. */
export async function quality({ run }) {
  const game = { kind: "bankruptcy", estate: 120, claims: times(30, () => 10) };
  const rows = [];
  for (const samples of [100, 1000, 10_000]) {
    const reports = await Promise.all(times(100, (seed) => run(scenario(game, { samples, seed }))));
    const estimates = reports.flatMap((report) => report.sampled_shapley);
    const mean = (measure) => sum(estimates.map(measure)) / estimates.length;
    const covered = mean(({ low, high }) => Number(low <= 4 && high >= 4));
    rows.push([
      samples,
      mean(({ low, high }) => (high - low) / 2).toFixed(3),
      `${(100 * covered).toFixed(1)}%`,
    ]);
  }
  printTable(["Orders", "Half the interval", "Intervals that hold the true value, 4"], rows);
}
