// Why each winner of several goods pays what it does.

import { chart, type MarkSpec, note, number, toNumber } from "#kit";
import { amount } from "./amounts.ts";
import { allBids, heightFor, pointing } from "./lines.ts";
import type { Auction, AuctionLab } from "./types.ts";

const MOST_WINNERS = 30;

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
    y: {
      categories: winners.map(
        ({ name, payment }) => `${name} ${report.direction === "sell" ? "pays" : "gets"} ${amount(payment)}`,
      ),
    },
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
        labels: harms,
        tip,
        pick,
      },
      { kind: "points", name: "Without it", x: absent, y: rows, color: "ink", shape: "diamond", tip, pick },
    ],
  });
}
