import { playerControls, row } from "#kit";
import { bidsChart } from "./bids-chart.ts";
import { dial } from "./dial.ts";
import { executorCharts } from "./executor-charts.ts";
import { gains } from "./gains.ts";
import { bundleChart, capacityChart, paymentChart } from "./goods-charts.ts";
import { type Auction, type AuctionLab, goodsOf } from "./types.ts";

export function picture(lab: AuctionLab, auction: Auction): unknown {
  const { clock, tender, room } = auction.report;
  if (tender) return executorCharts(lab, auction, tender);
  if (room) return row(capacityChart(lab, auction, room), paymentChart(lab, auction));
  if (goodsOf(auction.scenario) === "bundles") {
    const charts = [bundleChart(lab, auction), paymentChart(lab, auction)];
    return auction.report.items.length > 8 ? charts : row(charts);
  }
  if (!clock) return row(bidsChart(lab, auction), gains(lab, auction));
  const player = lab.player("clock", clock.ticks.length, { rate: 4 });
  const price = clock.ticks[player.step]?.price ?? 0;
  const isOut = (bidder: number): boolean => (clock.leaves[bidder] ?? Infinity) <= player.step;
  return [
    row(bidsChart(lab, auction, { price, isOut, stopped: player.atEnd }), dial(auction, price, isOut)),
    playerControls(player, "The clock", clock.ticks[player.step]?.caption),
  ];
}
