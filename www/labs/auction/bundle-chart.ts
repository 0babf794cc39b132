// Bundles of items: who gets what.

import { chart, type MarkSpec } from "#kit";
import { amount } from "./amounts.ts";
import { allBids, heightFor, type Line, pointing } from "./lines.ts";
import type { Auction, AuctionLab } from "./types.ts";

/** Past this many bids, only the winning ones are drawn. */
const MOST_BIDS = 16;

/** `isIn` says whether a winner has had its turn yet. */
export function bundleChart(lab: AuctionLab, auction: Auction, isIn: (bidder: number) => boolean): unknown {
  const { report } = auction;
  const all = allBids(report);
  const lines = all.length <= MOST_BIDS ? all : all.filter(({ wins }) => wins);
  const hasWon = ({ wins, bidder }: Line): boolean => wins && isIn(bidder);
  const boxes = (wins: boolean): MarkSpec => {
    const cells = lines.flatMap((line, y) =>
      hasWon(line) === wins ? line.bid.items.map((x) => ({ line, x, y })) : [],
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
  // A faint line across each row leads the eye from a name to its items.
  const strings: MarkSpec = {
    kind: "rules",
    x: [],
    y: lines.map((_, y) => y),
    color: "faint",
    size: 1,
    quiet: true,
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
    marks: [strings, boxes(false), boxes(true)],
  });
}
