import { type Cell, type Column, note, section, table } from "#kit";
import type { Outcome } from "#types/auction/report.ts";
import { nothing } from "lit";
import { amountCell, amounts } from "./amounts.ts";
import { wanted } from "./gains.ts";
import { lying } from "./lies.ts";
import { play } from "./play.ts";
import { revenue } from "./revenue.ts";
import { type Auction, type AuctionLab, goodsOf } from "./types.ts";
import { explainOutcome } from "./why.ts";

export function details(lab: AuctionLab, auction: Auction): unknown {
  const isOneItem = goodsOf(auction.scenario) === "one";
  return [
    outcomes(lab, auction),
    lying(lab, auction, isOneItem && !auction.report.clock),
    isOneItem
      ? [section("Play against bots", play(lab)), section("Revenue by rule and reserve", revenue(lab))]
      : nothing,
  ];
}

function outcomes(lab: AuctionLab, auction: Auction): unknown {
  const { report } = auction;
  const said = ({ bids, won }: Outcome): Cell =>
    amounts(bids.filter((_, place) => won === null || place === won).map((bid) => bid.amount));
  const showsHarm = report.outcome.some(({ others }) => others);
  const harm: Column<Outcome>[] = [
    ["Others without it", ({ others }) => amountCell(others?.without)],
    ["Others with it", ({ others }) => amountCell(others?.with)],
  ];
  return section(
    "Who wins and who pays",
    table({
      title: "Outcome",
      rows: report.outcome,
      columns: [
        [report.tender ? "Executor" : "Bidder", ({ name }) => name],
        [
          "Wins",
          ({ bids, won }) => bids.filter((_, place) => place === won).map((bid) => wanted(report, bid))[0],
        ],
        ["Bid", said],
        ...(showsHarm ? harm : []),
        [report.direction === "sell" ? "Pays" : "Is paid", ({ payment }) => amountCell(payment)],
        ["True gain", ({ gain }) => amountCell(gain)],
      ],
      highlight: ({ won }) => won !== null,
      why: (_, bidder) => explainOutcome(lab, auction, bidder),
    }),
    showsHarm && report.reserve !== null
      ? note("The others’ totals count each bid by its margin over the reserve.")
      : nothing,
  );
}
