// One bidder's gain against its own bid.

import { answered, chart, local, type MarkSpec, note, number, row, segmented, select } from "#kit";
import type { Curve } from "#types/auction/answer.ts";
import type { Report, Stated } from "#types/auction/report.ts";
import { html, nothing } from "lit";
import { stepFor } from "./amounts.ts";
import { canRebid, rebid } from "./edits.ts";
import type { Auction, AuctionLab } from "./types.ts";

const MOST_TABS = 5;

export const wanted = ({ items }: Report, bid: Stated): string =>
  bid.need
    ? `${number(bid.need.cpu)} cores, ${number(bid.need.memory)} GiB`
    : bid.items.map((item) => items[item]).join(" + ");

/** The student's choice while it exists, and otherwise the first winner. */
export function chosenIn(lab: AuctionLab, { outcome }: Report): { bidder: number; bid: number } {
  const { chosen } = lab.state;
  if (chosen && chosen.bid < Math.max(1, outcome[chosen.bidder]?.bids.length ?? 0) && outcome[chosen.bidder])
    return chosen;
  const bidder = Math.max(
    0,
    outcome.findIndex(({ won }) => won !== null),
  );
  return { bidder, bid: outcome[bidder]?.won ?? 0 };
}

export function gains(lab: AuctionLab, { report }: Auction): unknown {
  const chosen = chosenIn(lab, report);
  const { name = "", bids = [] } = report.outcome[chosen.bidder] ?? {};
  const who = (report.outcome.length <= MOST_TABS ? segmented : select)(
    local(chosen.bidder, (bidder) => lab.show({ chosen: { bidder, bid: report.outcome[bidder]?.won ?? 0 } })),
    {
      label: "Whose gain",
      bare: true,
      choices: report.outcome.map((outcome, value) => ({ value, label: outcome.name })),
    },
  );
  const which = select(
    local(chosen.bid, (bid) => lab.show({ chosen: { ...chosen, bid } })),
    {
      label: "Which of its bids",
      bare: true,
      choices: bids.map((bid, value) => ({ value, label: wanted(report, bid) })),
    },
  );
  return html`<div class="stack">
    ${bids.length === 0 ? note(`${name} makes no bid.`) : answered(lab.answer("gains", chosen), (curve) => gainChart(lab, curve, name, chosen))}
    ${row(who, bids.length > 1 ? which : nothing)}
  </div>`;
}

function gainChart(
  lab: AuctionLab,
  { stretches, stated, honest }: Curve,
  name: string,
  chosen: { bidder: number; bid: number },
): unknown {
  // The axes follow the truth and the thresholds, and not the bid, so they hold still during a drag.
  const right = Math.max(stated[0], 1.25 * honest[0], 1.25 * (stretches.at(-1)?.amounts[0] ?? 0)) || 1;
  const lines = stretches.map(({ amounts: [from, end], gains: [first, last], wins }) => {
    const to = Math.min(end, right);
    return { from, to, first, last: first + ((last - first) * (to - from)) / (end - from), wins };
  });
  const heights = [0, stated[1], honest[1], ...lines.flatMap(({ first, last }) => [first, last])];
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const air = Math.max(0.2 * (high - low), 0.05 * right);
  const mark = (wins: boolean): MarkSpec => {
    const own = lines.filter((line) => line.wins === wins);
    return {
      kind: "segments",
      name: wins ? "It wins" : "It loses",
      x: own.map(({ from }) => from),
      x2: own.map(({ to }) => to),
      y: own.map(({ first }) => first),
      y2: own.map(({ last }) => last),
      color: wins ? chosen.bidder : "muted",
      size: wins ? 4.5 : 3,
      dashed: !wins,
      tip: (at) =>
        own
          .slice(at, at + 1)
          .map(
            ({ from, to, first, last }) =>
              `A bid from ${number(from)} to ${number(to)} ${wins ? "wins" : "loses"}\nGain ${number(first)}${first === last ? "" : ` to ${number(last)}`}`,
          )
          .join(""),
    };
  };
  const move = (x: number): void => {
    lab.show({ chosen });
    rebid(lab, chosen.bidder, (place) => (place === chosen.bid ? Math.max(0, x) : undefined));
  };
  return chart({
    title: `What ${name} gains`,
    summary: `An honest bid of ${number(honest[0])} gains ${number(honest[1])}. The most that any amount gains is ${number(high)}.`,
    x: { label: `${name}’s own bid`, min: 0, max: right },
    y: { label: "True gain", min: low - air, max: high + air },
    height: 290,
    marks: [
      {
        kind: "line",
        x: lines.flatMap(({ from, to }) => [from, to]),
        y: lines.flatMap(({ first, last }) => [first, last]),
        color: "muted",
        size: 1,
        opacity: 0.5,
        quiet: true,
      },
      { kind: "rules", x: [honest[0]], y: [], labels: ["Truth"], color: "ink", quiet: true },
      mark(false),
      mark(true),
      {
        kind: "points",
        x: [stated[0]],
        y: [stated[1]],
        color: chosen.bidder,
        size: 6,
        tip: () => `Its bid now, ${number(stated[0])}\nGain ${number(stated[1])}`,
      },
    ],
    handles: canRebid(lab, chosen.bidder)
      ? [
          {
            label: `Bid of ${name}, on its gain curve`,
            x: stated[0],
            y: stated[1],
            along: "x",
            step: stepFor(right),
            color: chosen.bidder,
            move,
          },
        ]
      : [],
  });
}
