import { playerControls, row } from "#kit";
import { nothing } from "lit";
import { bidsChart } from "./bids-chart.ts";
import { bundleChart } from "./bundle-chart.ts";
import { capacityChart } from "./capacity-chart.ts";
import { dial } from "./dial.ts";
import { executorCharts } from "./executor-charts.ts";
import { gains } from "./gains.ts";
import { paymentChart } from "./payment-chart.ts";
import { type Auction, type AuctionLab, goodsOf } from "./types.ts";

/** With more items, their chart needs the whole width. */
const MOST_ITEMS_BESIDE = 8;

export function picture(lab: AuctionLab, auction: Auction): unknown {
  const { clock, tender } = auction.report;
  if (tender) return executorCharts(lab, auction, tender);
  if (goodsOf(auction.scenario) !== "one") return several(lab, auction);
  if (!clock) return row(bidsChart(lab, auction), gains(lab, auction));
  const player = lab.player("clock", clock.ticks.length, { rate: 4 });
  const price = clock.ticks[player.step]?.price ?? 0;
  const isOut = (bidder: number): boolean => (clock.leaves[bidder] ?? Infinity) <= player.step;
  return [
    row(bidsChart(lab, auction, { price, isOut, stopped: player.atEnd }), dial(auction, price, isOut)),
    playerControls(player, "The clock", clock.ticks[player.step]?.caption),
  ];
}

function several(lab: AuctionLab, auction: Auction): unknown {
  const { ranking, room, items, headline } = auction.report;
  const player = lab.player("greedy", ranking.length + 2, { rate: Math.max(0.7, ranking.length / 20) });
  const played = ranking.slice(0, player.step);
  const isIn = (bidder: number): boolean =>
    ranking.length === 0 || player.atEnd || played.some((turn) => turn.taken && turn.bidder === bidder);
  const charts = [
    room ? capacityChart(lab, auction, room, isIn) : bundleChart(lab, auction, isIn),
    paymentChart(lab, auction),
  ];
  const caption = player.atEnd
    ? headline.finding
    : (played.at(-1)?.caption ?? "Each bid scores its amount for its size, and the best score goes first.");
  return [
    items.length > MOST_ITEMS_BESIDE ? charts : row(charts),
    ranking.length > 0 ? playerControls(player, "The greedy rule", caption) : nothing,
  ];
}
