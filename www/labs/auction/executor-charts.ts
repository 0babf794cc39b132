// Executors placed by what they have free, and the two bids side by side.

import { chart, type Handle, number, row, toNumber } from "#kit";
import type { Bidding, Tender } from "#types/auction/report.ts";
import { html } from "lit";
import { amount, stepFor } from "./amounts.ts";
import type { Auction, AuctionLab } from "./types.ts";
import { explainOutcome } from "./why.ts";

const MOST_NAMED = 12;

export function executorCharts(lab: AuctionLab, auction: Auction, tender: Tender): unknown {
  const byPaper = auction.scenario.task?.formula === "paper";
  return row(
    plane(lab, auction, tender),
    html`<div class="stack">
      ${bids(auction, tender.paper, "The paper’s bid", "Bid", byPaper)}
      ${bids(auction, tender.load_aware, "The load-aware bid", "Expected finish (s)", !byPaper)}
    </div>`,
  );
}

function plane(lab: AuctionLab, auction: Auction, { need, free, holds }: Tender): unknown {
  const names = auction.report.outcome.map(({ name }) => name);
  const [few, executors] = [names.length <= MOST_NAMED, lab.fields.at("executors")];
  // A power of two, so that the axis holds still during a drag.
  const reach = (resource: "cpu" | "memory"): number =>
    2 ** Math.ceil(Math.log2(Math.max(4 * need[resource], ...free.map((size) => size[resource])) || 1));
  const [right, top] = [reach("cpu"), reach("memory")];
  const handle = ({ cpu, memory }: Tender["need"], at: number): Handle => ({
    label: `Free cores and memory of ${names[at]}`,
    text: `${number(cpu)} cores, ${number(memory)} GiB`,
    x: cpu,
    y: memory,
    along: "both",
    step: stepFor(2 * Math.max(right, top)),
    color: at,
    move(x, y) {
      const moved = executors.value.map((executor, index) =>
        index === at ? { ...executor, cpu: Math.max(0, x), memory: Math.max(0, y) } : executor,
      );
      lab.edit({ ...lab.scenario, executors: moved }, `executor ${at}`);
    },
  });
  return chart({
    title: "What the executors have free",
    summary: `${holds.filter(Boolean).length} of ${names.length} executors can hold the whole task, and under the paper’s formula those all bid the same.`,
    x: { label: "Free CPU (cores)", min: 0, max: right },
    y: { label: "Free memory (GiB)", min: 0, max: top },
    height: 420,
    marks: [
      {
        kind: "polygon",
        name: "Holds the task: the paper’s bids tie",
        x: [need.cpu, right, right, need.cpu],
        y: [need.memory, need.memory, top, top],
        color: "accent",
        opacity: 0.1,
        dashed: true,
        quiet: true,
      },
      {
        kind: "boxes",
        x: [0],
        y: [0],
        x2: [need.cpu],
        y2: [need.memory],
        color: "faint",
        labels: ["Task"],
        quiet: true,
      },
      {
        kind: "points",
        x: free.map(({ cpu }) => cpu),
        y: free.map(({ memory }) => memory),
        colors: names.map((_, at) => at),
        size: few ? 9 : 4,
        labels: few ? labels(auction, free) : [],
        tip: (at) =>
          `${names[at]}\n${number(free[at]?.cpu ?? 0)} cores and ${number(free[at]?.memory ?? 0)} GiB free`,
        pick: (at) => explainOutcome(lab, auction, at),
      },
    ],
    handles: few && executors.editable ? free.map(handle) : [],
  });
}

/** Executors on one spot share a label, which the winner heads. */
function labels({ report: { outcome } }: Auction, free: Tender["free"]): string[] {
  const spots = free.map(({ cpu, memory }) => `${cpu} ${memory}`);
  return spots.map((spot, at) => {
    if (spots.indexOf(spot) < at) return "";
    const here = outcome.filter((_, other) => spots[other] === spot);
    const winner = here.find(({ won }) => won !== null);
    const name = winner ? `★ ${winner.name}` : (outcome[at]?.name ?? "");
    return here.length > 1 ? `${name} and ${here.length - 1} more` : name;
  });
}

function bids(
  { report }: Auction,
  bidding: Bidding,
  title: string,
  label: string,
  decides: boolean,
): unknown {
  const names = report.outcome.map(({ name }) => name);
  // Of a crowd, the keenest are the ones that matter.
  const size = (at: number): number => toNumber(bidding.bids[at] ?? Number.MAX_VALUE);
  const all = names.map((_, at) => at);
  const shown =
    all.length <= MOST_NAMED ? all : all.toSorted((a, b) => size(a) - size(b)).slice(0, MOST_NAMED);
  const labels = shown.map((at) => {
    const bid = bidding.bids[at];
    const verdict = bidding.lowest.includes(at) ? (bidding.lowest.length > 1 ? ", tied" : ", lowest") : "";
    return bid ? amount(bid) + verdict : "abstains";
  });
  const lengths = shown.map((at) => toNumber(bidding.bids[at] ?? 0));
  return chart({
    title: decides ? `${title} decides` : title,
    summary: `The lowest is made by ${
      bidding.lowest
        .slice(0, MOST_NAMED)
        .map((at) => names[at])
        .join(", ") || "nobody"
    }.`,
    x: { label, min: 0, max: 1.35 * Math.max(...lengths) || 1 },
    y: { categories: shown.map((at) => names[at] ?? "") },
    height: Math.max(190, 60 + 20 * shown.length),
    marks: [
      {
        kind: "bars",
        x: lengths,
        y: shown.map((_, at) => at),
        colors: shown,
        opacity: decides ? 1 : 0.45,
        tip: (at) => `${names[shown[at] ?? 0]}\n${labels[at]}`,
        labels,
      },
    ],
  });
}
