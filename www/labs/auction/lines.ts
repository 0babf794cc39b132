// Bids as the charts of several goods draw them, one to a line.

import type { MarkSpec } from "#kit";
import type { Report } from "#types/auction/report.ts";
import { amount } from "./amounts.ts";
import { wanted } from "./gains.ts";
import type { Auction, AuctionLab } from "./types.ts";
import { explainOutcome } from "./why.ts";

export const allBids = ({ outcome }: Report) =>
  outcome.flatMap(({ name, bids, won, payment, others }, bidder) =>
    bids.map((bid, place) => ({ name, bidder, bid, wins: won === place, payment, others })),
  );

export type Line = ReturnType<typeof allBids>[number];

export const heightFor = (rows: number): number => Math.max(260, 80 + 22 * rows);

export function pointing(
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
