import { answered, badge, button, type Cell, type Column, fold, note, section, table, toNumber } from "#kit";
import type { Lie } from "#types/auction/answer.ts";
import type { Outcome } from "#types/auction/report.ts";
import { html, nothing } from "lit";
import { amount, amountCell } from "./amounts.ts";
import { canRebid, rebid, typed } from "./edits.ts";
import { chosenIn, gains, wanted } from "./gains.ts";
import { play } from "./play.ts";
import { revenue } from "./revenue.ts";
import { type Auction, type AuctionLab, goodsOf } from "./types.ts";
import { explainOutcome } from "./why.ts";

/** Up to this many bids, every bidder's lies are searched on each edit. */
const MOST_BIDS_SEARCHED = 40;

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
    won === null && bids.length > 1
      ? bids.map((bid) => amount(bid.amount)).join("; ")
      : amountCell(bids[won ?? 0]?.amount);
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

function lying(lab: AuctionLab, auction: Auction, gainsAreAbove: boolean): unknown {
  const { report } = auction;
  const everyone = (): unknown => answered(lab.answer("lies", {}), (lies) => liesTable(lab, lies));
  const one = (): unknown =>
    answered(lab.answer("lie", { bidder: chosenIn(lab, report).bidder }), (lie) => liesTable(lab, [lie]));
  const isSmall = report.outcome.reduce((count, { bids }) => count + bids.length, 0) <= MOST_BIDS_SEARCHED;
  return section(
    "Can I gain by lying?",
    isSmall ? everyone() : [one(), fold("Search every bidder’s lies", everyone)],
    gainsAreAbove ? nothing : gains(lab, auction),
  );
}

function liesTable(lab: AuctionLab, lies: Lie[]): unknown {
  const extra = (lie: Lie): number => toNumber(lie.best_gain) - toNumber(lie.honest_gain);
  const [best] = lies.filter(({ amounts }) => amounts).toSorted((a, b) => extra(b) - extra(a));
  const verdict = best ?? (lies.length === 1 ? lies[0] : undefined);
  const say = (label: string, lie: Lie, amounts: string[]): unknown =>
    button(label, () => {
      lab.show({ chosen: { bidder: lie.bidder, bid: 0 } });
      rebid(lab, lie.bidder, (place) => typed(amounts[place]));
    });
  return [
    html`<p>
      ${best ? badge("Yes", "bad") : badge("No", "good")}
      ${verdict?.finding ?? "The search found no lie that gains any bidder more than the truth does."}
    </p>`,
    best?.amounts && canRebid(lab, best.bidder)
      ? html`<div class="buttons">
          ${say("Try this lie", best, best.amounts)} ${say("Tell the truth", best, best.values)}
        </div>`
      : nothing,
    table({
      title: "Best lies",
      rows: lies,
      columns: [
        ["Bidder", ({ name }) => name],
        ["The truth", ({ values }) => values.map(amount).join("; ") || undefined],
        ["Honest gain", (lie) => amountCell(lie.honest_gain)],
        ["Best lie", ({ amounts }) => amounts?.map(amount).join("; ")],
        ["Gain by lying", (lie) => amountCell(lie.amounts ? lie.best_gain : undefined)],
      ],
      highlight: ({ amounts }) => amounts !== null,
      why: (lie) => lab.why(`Can ${lie.name} gain by lying?`, lie.why),
      pageSize: 8,
    }),
    note("Each bidder is tried alone, with the others’ bids held still."),
  ];
}
