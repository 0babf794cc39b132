// How a sampled Shapley value settles as more orders are drawn.

import { answered, chart, interval, local, type MarkSpec, number, select, toNumber } from "#kit";
import type { Convergence } from "#types/coalitions/answer.ts";
import type { Amount, Report } from "#types/coalitions/report.ts";
import type { CoalitionsLab } from "./types.ts";

export function sampling(lab: CoalitionsLab, { players, shapley }: Report): unknown {
  const player = Math.min(lab.state.watched, players.length - 1);
  return [
    select(
      local(player, (watched) => lab.show({ watched })),
      { label: "Player to watch", choices: players.map((label, value) => ({ value, label })) },
    ),
    answered(lab.answer("convergence", { player }), (trace) =>
      convergenceChart(trace, shapley?.[players.indexOf(trace.player)]),
    ),
  ];
}

function convergenceChart({ player, orders, estimates }: Convergence, truth: Amount | undefined): unknown {
  const last = estimates.at(-1);
  const exactly: MarkSpec[] =
    truth === undefined
      ? []
      : [{ kind: "rules", name: "Exact value", x: [], y: [toNumber(truth)], color: "ink", dashed: true }];
  return chart({
    title: `The estimate for ${player}`,
    summary: `The estimate wanders at first, and ends at ${last ? interval(last) : "nothing"}.`,
    x: { label: "Orders drawn", ticks: "log" },
    y: { label: "Shapley value" },
    marks: [
      {
        kind: "band",
        name: "95% interval",
        x: orders,
        y: estimates.map(({ high }) => high),
        y2: estimates.map(({ low }) => low),
        color: "accent",
        quiet: true,
      },
      {
        kind: "line",
        name: "Estimate",
        x: orders,
        y: estimates.map(({ mean }) => mean),
        color: "accent",
        tip: (index) =>
          `After ${number(orders[index] ?? 0)} orders\n${interval(estimates[index] ?? { mean: 0, high: 0 })}`,
      },
      ...exactly,
    ],
  });
}
