// CPU and memory under a capacity: who fits into the machine.

import { chart, number, toNumber } from "#kit";
import type { Room } from "#types/auction/report.ts";
import { stepFor } from "./amounts.ts";
import { allBids, type Line, pointing } from "./lines.ts";
import type { Auction, AuctionLab } from "./types.ts";

const MOST_WAITING = 3;
const MOST_NAMED = 8;

/** The winners are laid corner to corner, so that both their cores and their memory add up. */
export function capacityChart(
  lab: AuctionLab,
  auction: Auction,
  { capacity, waiting, stranded }: Room,
  isIn: (bidder: number) => boolean,
): unknown {
  const all = allBids(auction.report);
  const turns = auction.report.ranking.filter(({ taken }) => taken).map(({ bidder }) => bidder);
  const winners = all
    .filter(({ wins, bidder }) => wins && isIn(bidder))
    .toSorted((a, b) => turns.indexOf(a.bidder) - turns.indexOf(b.bidder));
  const isOver = all.every(({ wins, bidder }) => !wins || isIn(bidder));
  const losers = all.filter(({ bidder }) => isOver && waiting.includes(bidder)).slice(0, MOST_WAITING);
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
      middles: winners.map((line, at) => (starts[at] ?? 0) + need(line) / 2),
      used,
      limit,
      max,
      beyond: losers.map((line) => used + need(line)),
    };
  };
  const [x, y, corner] = [along("cpu"), along("memory"), lab.fields.at("capacity")];
  const rest = `${number(Math.max(0, x.limit - x.used))} cores and ${number(Math.max(0, y.limit - y.used))} GiB`;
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
        name: stranded && isOver ? "Stranded" : "Idle",
        x: [x.used, 0],
        x2: [x.limit, x.used],
        y: [0, y.used],
        y2: [y.limit, y.limit],
        color: stranded && isOver ? "bad" : "muted",
        opacity: 0.25,
        tip: () => `Left over\n${rest}`,
      },
      {
        kind: "boxes",
        x: x.starts,
        x2: x.ends,
        y: y.starts,
        y2: y.ends,
        opacity: 0.55,
        ...pointing(lab, auction, winners),
      },
      {
        kind: "text",
        x: x.middles,
        y: y.middles,
        labels: winners.length <= MOST_NAMED ? winners.map(({ name }) => name) : [],
        quiet: true,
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
    handles: corner.editable
      ? [
          {
            label: "Capacity",
            text: `${number(x.limit)} cores, ${number(y.limit)} GiB`,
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
