// Whether any bidder would gain by bidding something other than the truth.

import { answered, badge, button, fold, note, section, table, toNumber } from "#kit";
import type { Lie } from "#types/auction/answer.ts";
import { html, nothing } from "lit";
import { amountCell, amounts } from "./amounts.ts";
import { canRebid, rebid, typed } from "./edits.ts";
import { chosenIn, gains } from "./gains.ts";
import type { Auction, AuctionLab } from "./types.ts";

/** Up to this many bids, every bidder's lies are searched on each edit. */
const MOST_BIDS_SEARCHED = 40;

export function lying(lab: AuctionLab, auction: Auction, gainsAreAbove: boolean): unknown {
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
  const [best] = lies.filter((lie) => lie.amounts).toSorted((a, b) => extra(b) - extra(a));
  const verdict = best ?? (lies.length === 1 ? lies[0] : undefined);
  const say = (label: string, lie: Lie, said: string[]): unknown =>
    button(label, () => {
      lab.show({ chosen: { bidder: lie.bidder, bid: 0 } });
      rebid(lab, lie.bidder, (place) => typed(said[place]));
    });
  return [
    html`<p>
      ${best ? badge("Yes", "bad") : badge("No", "good")}
      ${verdict?.finding ?? "No lie was found that gains any bidder more than the truth does."}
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
        ["The truth", ({ values }) => amounts(values)],
        ["Honest gain", (lie) => amountCell(lie.honest_gain)],
        ["Best lie", (lie) => amounts(lie.amounts ?? [])],
        ["Gain with the lie", (lie) => amountCell(lie.amounts ? lie.best_gain : undefined)],
      ],
      highlight: (lie) => lie.amounts !== null,
      why: (lie) => lab.why(`Can ${lie.name} gain by lying?`, lie.why),
      pageSize: 8,
    }),
    note("Each bidder is tried alone, with the others’ bids held still."),
  ];
}
