import assert from "node:assert/strict";
import { printTable, python, randomInt, timed, times } from "../tools.mjs";

const auction = (fields) => ({ format: 1, lab: "auction", ...fields });
const bidders = (count, bids, bid) => times(count, (at) => ({ name: `B${at}`, bids: times(bids, bid) }));

/** Bundles of 2 to 6 items, each item worth 10 to 100 to its bidder. Four bids a bidder. */
function bundles(itemCount, bidderCount, rule = "vcg") {
  const bid = () => {
    const [items, size] = [new Set(), randomInt(2, 6)];
    while (items.size < size) items.add(`i${randomInt(0, itemCount - 1)}`);
    return { items: [...items], amount: randomInt(10 * size, 100 * size) };
  };
  return auction({ rule, items: times(itemCount, (at) => `i${at}`), bidders: bidders(bidderCount, 4, bid) });
}

/** Tasks of 1 to 8 cores and 1 to 32 GiB, on a machine that holds about a third of them. */
function capacity(tasks, rule = "vcg") {
  const bid = () => {
    const [cpu, memory] = [randomInt(1, 8), randomInt(1, 32)];
    return { cpu, memory, amount: 4 * cpu + memory + randomInt(0, 30) };
  };
  return auction({
    rule,
    capacity: { cpu: 1.5 * tasks, memory: 5 * tasks },
    bidders: bidders(tasks, 1, bid),
  });
}

const oneItem = (count, fields) =>
  auction({ bidders: bidders(count, 1, () => ({ amount: randomInt(0, 9999) / 100 })), ...fields });

const executors = (count) =>
  auction({
    task: { cpu: 2, memory: 4 },
    executors: times(count, (at) => ({ name: `E${at}`, cpu: randomInt(0, 8), memory: randomInt(0, 16) })),
  });

export const races = [
  {
    name: "VCG with all payments, 30 items, 30 bidders of 4 bids",
    peer: "CP-SAT on one thread",
    target: 5,
    async round({ run }) {
      const scenario = bundles(30, 30);
      const [ours, theirs] = [await timed(() => run(scenario)), python("auction_cpsat.py", scenario)];
      assert.equal(Number(ours.value.welfare), theirs.welfare);
      // Unlike the payments, the gains are the same whichever of two equal allocations is chosen.
      assert.deepEqual(
        ours.value.outcome.map(({ gain }) => Number(gain)),
        theirs.gains,
      );
      return { ours: ours.ms, theirs: theirs.ms };
    },
  },
];

const timing = (name, make, question) => ({
  name: `auction: ${name}`,
  prepare({ run, ask }) {
    const scenario = make();
    return () => (question ? ask(scenario, question) : run(scenario));
  },
});

export const timings = [
  timing("second price, 100 bidders", () => oneItem(100)),
  timing("English clock, 1,000 bidders", () => oneItem(1000, { rule: "english" })),
  timing("every best lie, first price, 100 bidders", () => oneItem(100, { rule: "first-price" }), {
    lies: {},
  }),
  timing("1,000 executors", () => executors(1000)),
  timing("VCG, 10 items, 40 bids", () => bundles(10, 10)),
  timing("VCG, 30 items, 120 bids", () => bundles(30, 30)),
  timing("VCG, 30 items, 1,200 bids", () => bundles(30, 300)),
  timing("VCG, 60 items, 240 bids", () => bundles(60, 60)),
  timing("one best lie, VCG, 30 items, 120 bids", () => bundles(30, 30), { lie: { bidder: 0 } }),
  timing("one best lie, greedy, 30 items, 120 bids", () => bundles(30, 30, "greedy"), { lie: { bidder: 0 } }),
  timing("VCG, 20 tasks under a capacity", () => capacity(20)),
  timing("VCG, 200 tasks under a capacity", () => capacity(200)),
  ...[5000, 50_000].map((auctions) =>
    timing(
      `revenue by rule and reserve, ${auctions.toLocaleString("en")} auctions of 2`,
      () => oneItem(1, { bots: { auctions } }),
      { revenue: {} },
    ),
  ),
];

export async function quality({ run, ask }) {
  const rows = [];
  for (const [count, reserve] of [
    [2, 0],
    [2, 0.5],
    [5, 0],
  ]) {
    const { revenue: study } = await ask(
      oneItem(1, { bots: { bidders: count, reserve, auctions: 100_000 } }),
      {
        revenue: {},
      },
    );
    const cell = ({ chosen: { revenue, expected_revenue } }) =>
      `${revenue.mean.toFixed(4)} ± ${(revenue.high - revenue.mean).toFixed(4)} (${expected_revenue.toFixed(4)})`;
    rows.push([count, reserve, ...study.rules.map(cell)]);
  }
  printTable(["Bidders", "Reserve", "First price", "Second price", "All-pay"], rows);

  const shares = [];
  for (const [name, make] of [
    ["30 items, 120 bids", () => bundles(30, 30, "greedy")],
    ["20 tasks", () => capacity(20, "greedy")],
  ]) {
    const reports = await Promise.all(times(300, () => run(make())));
    const mean =
      reports.reduce((sum, report) => sum + report.welfare / report.best_welfare, 0) / reports.length;
    shares.push([name, `${Math.round(100 * mean)}%`]);
  }
  printTable(["Random auctions", "The greedy rule’s mean share of the best total"], shares);
}
