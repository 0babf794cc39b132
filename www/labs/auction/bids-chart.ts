// The bids for one item, as columns to drag.

import { chart, type Handle, type MarkSpec, number, toNumber } from "#kit";
import { amount, stepFor } from "./amounts.ts";
import { canRebid, rebid } from "./edits.ts";
import type { Auction, AuctionLab } from "./types.ts";
import { explainOutcome } from "./why.ts";

/** More handles than this would cover each other. */
const MOST_HANDLES = 10;

interface Moment {
  price: number;
  isOut(bidder: number): boolean;
  stopped: boolean;
}

export const keenestBids = ({ report }: Auction) =>
  report.outcome.flatMap((outcome, bidder) => {
    const place = outcome.keenest ?? 0;
    const bid = outcome.bids[place];
    return bid
      ? [
          {
            ...outcome,
            bidder,
            place,
            said: bid.amount,
            amount: toNumber(bid.amount),
            value: toNumber(bid.value),
          },
        ]
      : [];
  });

/** It follows the true values, which a drag leaves alone, so the axis holds still under the hand. */
export const scaleOf = (auction: Auction): number =>
  Math.max(
    toNumber(auction.report.reserve ?? 0),
    ...keenestBids(auction).flatMap(({ amount, value }) => [amount, 1.25 * value]),
  ) || 1;

export function bidsChart(lab: AuctionLab, auction: Auction, moment?: Moment): unknown {
  const { outcome, reserve, headline } = auction.report;
  const [bids, top] = [keenestBids(auction), scaleOf(auction)];
  const [few, step] = [bids.length <= MOST_HANDLES, stepFor(top)];
  const winner = (moment?.stopped ?? true) ? bids.find(({ won }) => won !== null) : undefined;
  const columns = (shown: typeof bids, opacity: number): MarkSpec => ({
    kind: "columns",
    x: shown.map(({ bidder }) => bidder),
    y: shown.map((bid) => bid.amount),
    colors: shown.map(({ bidder }) => bidder),
    size: 0.62,
    opacity,
    tip: (at) =>
      `${shown[at]?.name}\nBids ${amount(shown[at]?.said ?? "0")}, truly ${number(shown[at]?.value ?? 0)}`,
    pick: (at) => explainOutcome(lab, auction, shown[at]?.bidder ?? 0),
  });
  const isOut = (bid: (typeof bids)[number]): boolean => moment?.isOut(bid.bidder) ?? bid.won === null;
  const price = moment?.price ?? (winner && toNumber(winner.payment));
  const marks: MarkSpec[] = [
    columns(bids.filter(isOut), 0.4),
    columns(
      bids.filter((bid) => !isOut(bid)),
      1,
    ),
    {
      kind: "segments",
      name: auction.report.direction === "buy" ? "True cost" : "True value",
      x: bids.map(({ bidder }) => bidder - 0.4),
      x2: bids.map(({ bidder }) => bidder + 0.4),
      y: bids.map(({ value }) => value),
      y2: bids.map(({ value }) => value),
      color: "ink",
      size: 2.5,
      quiet: true,
    },
  ];
  const level = (name: string, y: number, color: "accent" | "bad"): MarkSpec => ({
    kind: "rules",
    name: `${name} ${number(y)}`,
    x: [],
    y: [y],
    color,
    dashed: color === "bad",
    size: 2,
    quiet: true,
  });
  if (price !== undefined) marks.push(level("Price", price, "accent"));
  // Dashed and on top, so that it shows where it sets the price.
  if (reserve !== null) marks.push(level("Reserve", toNumber(reserve), "bad"));
  if (winner)
    marks.push({
      kind: "text",
      x: [winner.bidder],
      y: [Math.min(Math.max(winner.amount, winner.value) + 0.09 * top, 0.97 * top)],
      labels: [few ? "★ wins" : "★"],
      quiet: true,
    });

  const handles = (few ? bids : [])
    .filter(({ bidder }) => canRebid(lab, bidder))
    .map(({ name, bidder, place, amount: y }): Handle => ({
      label: `Bid of ${name}`,
      x: bidder,
      y,
      along: "y",
      step,
      color: bidder,
      move(_, moved) {
        lab.show({ chosen: { bidder, bid: place } });
        rebid(lab, bidder, (at) => (at === place ? Math.max(0, moved) : undefined));
      },
    }));
  const floor = lab.fields.at("reserve");
  if (reserve !== null && floor.editable) {
    handles.push({
      label: "Reserve price",
      x: outcome.length - 0.55,
      y: toNumber(reserve),
      along: "y",
      step,
      move: (_, y) => floor.set(Math.max(0, y)),
    });
  }
  return chart({
    title: "The bids",
    summary: headline.finding,
    x:
      outcome.length <= 40
        ? { categories: outcome.map(({ name }) => name) }
        : { label: "Bidders, in order", min: -1, max: outcome.length, ticks: "whole" },
    y: { label: "Amount", min: 0, max: top },
    height: 340,
    marks,
    handles,
  });
}
