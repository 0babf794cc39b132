// Several goods: who gets what, and why each pays what it does.

import { chart, type MarkSpec, note, number, toNumber } from "#kit";
import type { Report, Room } from "#types/auction/report.ts";
import { amount, stepFor } from "./amounts.ts";
import { wanted } from "./gains.ts";
import type { Auction, AuctionLab } from "./types.ts";
import { explainOutcome } from "./why.ts";

/** Past this many bids, only the winning ones are drawn. */
const MOST_BIDS = 16;
const MOST_WINNERS = 30;
const MOST_WAITING = 3;

const allBids = ({ outcome }: Report) =>
  outcome.flatMap(({ name, bids, won, payment, others }, bidder) =>
    bids.map((bid, place) => ({ name, bidder, bid, wins: won === place, payment, others })),
  );

type Line = ReturnType<typeof allBids>[number];

const heightFor = (rows: number): number => Math.max(260, 80 + 22 * rows);

function pointing(
  lab: AuctionLab,
  auction: Auction,
  lines: Line[],
): Pick<MarkSpec, "tip" | "pick" | "colors"> {
  const tips = lines.map(
    ({ name, bid, wins, payment }) =>
      `${name} bids ${amount(bid.amount)} for ${wanted(auction.report, bid)}\n${wins ? `It wins, at a price of ${amount(payment)}` : "It loses"}`,
  );
  return {
    colors: lines.map(({ bidder }) => bidder),
    tip: (at) => tips[at] ?? "",
    pick: (at) => explainOutcome(lab, auction, lines[at]?.bidder ?? 0),
  };
}

export function bundleChart(lab: AuctionLab, auction: Auction): unknown {
  const { report } = auction;
  const all = allBids(report);
  const lines = all.length <= MOST_BIDS ? all : all.filter(({ wins }) => wins);
  const boxes = (wins: boolean): MarkSpec => {
    const cells = lines.flatMap((line, y) =>
      line.wins === wins ? line.bid.items.map((x) => ({ line, x, y })) : [],
    );
    return {
      kind: "boxes",
      x: cells.map(({ x }) => x - 0.45),
      x2: cells.map(({ x }) => x + 0.45),
      y: cells.map(({ y }) => y - 0.38),
      y2: cells.map(({ y }) => y + 0.38),
      labels: cells.map(() => (wins ? "✓" : "")),
      hollow: !wins,
      dashed: !wins,
      ...pointing(
        lab,
        auction,
        cells.map(({ line }) => line),
      ),
    };
  };
  return chart({
    title:
      lines === all
        ? "The bids, with the winners ticked"
        : `The ${lines.length} winning bids of ${all.length}`,
    summary: report.headline.finding,
    x: { categories: report.items },
    y: { categories: lines.map(({ name, bid }) => `${name} bids ${amount(bid.amount)}`) },
    height: heightFor(lines.length),
    marks: [boxes(false), boxes(true)],
  });
}

/** The winners are laid corner to corner, so that both their cores and their memory add up. */
export function capacityChart(
  lab: AuctionLab,
  auction: Auction,
  { capacity, left, waiting, stranded }: Room,
): unknown {
  const all = allBids(auction.report);
  const [winners, losers] = [
    all.filter(({ wins }) => wins),
    all.filter(({ bidder }) => waiting.includes(bidder)).slice(0, MOST_WAITING),
  ];
  const along = (resource: "cpu" | "memory") => {
    const need = ({ bid }: Line): number => bid.need?.[resource] ?? 0;
    let used = 0;
    const [starts, limit] = [
      winners.map((line) => (used += need(line)) - need(line)),
      toNumber(capacity[resource]),
    ];
    const demand = all.reduce((sum, line) => sum + need(line), 0);
    // It changes seldom, so that the corner can be dragged.
    const max = Math.max(1.04 * limit, Math.min(1.04 * demand, 2 ** Math.ceil(Math.log2(1.3 * limit)))) || 1;
    return {
      starts,
      ends: [...starts.slice(1), used],
      used,
      limit,
      max,
      beyond: losers.map((line) => used + need(line)),
    };
  };
  const [x, y, corner] = [along("cpu"), along("memory"), lab.fields.at("capacity")];
  const rest = `${amount(left.cpu)} cores and ${amount(left.memory)} GiB`;
  const move = (cpu: number, memory: number): void =>
    lab.edit(
      { ...lab.scenario, capacity: { cpu: Math.max(0, cpu), memory: Math.max(0, memory) } },
      "capacity",
    );
  return chart({
    title: "The machine, filled corner to corner",
    summary: `${auction.report.headline.finding} That leaves ${rest}.`,
    x: { label: "CPU (cores)", min: 0, max: x.max },
    y: { label: "Memory (GiB)", min: 0, max: y.max },
    height: 360,
    marks: [
      {
        kind: "polygon",
        x: [0, x.limit, x.limit, 0],
        y: [0, 0, y.limit, y.limit],
        color: "ink",
        opacity: 0.04,
        size: 2,
        quiet: true,
      },
      {
        kind: "boxes",
        name: stranded ? "Stranded" : "Idle",
        x: [x.used, 0],
        x2: [x.limit, x.used],
        y: [0, y.used],
        y2: [y.limit, y.limit],
        color: stranded ? "bad" : "muted",
        opacity: 0.25,
        tip: () => `Left over\n${rest}`,
      },
      {
        kind: "boxes",
        x: x.starts,
        x2: x.ends,
        y: y.starts,
        y2: y.ends,
        labels: winners.map(({ name }) => name),
        ...pointing(lab, auction, winners),
      },
      {
        kind: "boxes",
        x: losers.map(() => x.used),
        x2: x.beyond,
        y: losers.map(() => y.used),
        y2: y.beyond,
        hollow: true,
        dashed: true,
        ...pointing(lab, auction, losers),
      },
      {
        kind: "points",
        x: x.beyond,
        y: y.beyond,
        size: 2.5,
        colors: losers.map(({ bidder }) => bidder),
        labels: losers.map(({ name }) => `${name} waits`),
        quiet: true,
      },
    ],
    handles:
      corner.offered && !lab.locked
        ? [
            {
              label: "Capacity",
              x: x.limit,
              y: y.limit,
              along: "both",
              step: stepFor(Math.max(x.max, y.max)),
              move,
            },
          ]
        : [],
  });
}

export function paymentChart(lab: AuctionLab, auction: Auction): unknown {
  const { report } = auction;
  const all = allBids(report).filter(({ wins }) => wins);
  const winners = all.slice(0, MOST_WINNERS);
  if (winners.length === 0) return note("With no winner, nothing is paid.");
  const [rows, which] = [
    winners.map((_, at) => at),
    all.length > MOST_WINNERS ? `, for the first ${MOST_WINNERS} winners` : "",
  ];
  const common = {
    y: { categories: winners.map(({ name }) => name) },
    height: report.room ? Math.max(360, heightFor(rows.length)) : heightFor(rows.length),
  };
  const size = Math.min(0.7, 0.18 * rows.length);
  if (winners.some(({ others }) => !others)) {
    const bars: MarkSpec = {
      kind: "bars",
      x: winners.map(({ payment }) => toNumber(payment)),
      y: rows,
      size,
      labels: winners.map(({ payment }) => amount(payment)),
      ...pointing(lab, auction, winners),
    };
    return chart({
      ...common,
      title: `Payments${which}`,
      summary: "Each winner’s price is its own bid.",
      x: { label: "Payment", min: 0 },
      marks: [bars],
    });
  }
  const totals = (when: "with" | "without"): number[] =>
    winners.map(({ others }) => toNumber(others?.[when] ?? 0));
  const [present, absent] = [totals("with"), totals("without")];
  const harms = rows.map((at) => number((absent[at] ?? 0) - (present[at] ?? 0)));
  const tip = (at: number): string =>
    `${winners[at]?.name} does harm of ${harms[at]}\nThe others get ${number(absent[at] ?? 0)} without it and ${number(present[at] ?? 0)} with it`;
  const { pick, colors } = pointing(lab, auction, winners);
  return chart({
    ...common,
    title: `The harm behind each payment${which}`,
    summary: "For each winner, the others’ total with it and without it. The gap is the harm that it does.",
    x: {
      label: report.reserve === null ? "Total of the others’ bids" : "The others’ total beyond the reserve",
      min: 0,
      max: 1.12 * Math.max(...present, ...absent) || 1,
    },
    marks: [
      {
        kind: "bars",
        name: "With the winner",
        x: present,
        y: rows,
        size,
        color: "muted",
        opacity: 0.3,
        tip,
        pick,
      },
      {
        kind: "bars",
        x: absent,
        x2: present,
        y: rows,
        size,
        colors,
        labels: harms.map((harm) => `harm ${harm}`),
        tip,
        pick,
      },
      { kind: "points", name: "Without it", x: absent, y: rows, color: "ink", shape: "diamond", tip, pick },
    ],
  });
}
