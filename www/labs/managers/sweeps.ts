// The same grid as one quantity changes: formula and simulation together, and the loads behind them.

import { answered, chart, interval, local, type MarkSpec, number, row, segmented, toNumber } from "#kit";
import type { Point, Quantity, Sweep } from "#types/managers/answer.ts";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Grid, ManagersLab } from "./types.ts";

const AXES: Record<Quantity, string> = {
  arrival_rate: "Arrivals, λ (jobs/s)",
  c2: "Upper managers, C",
  fan_out: "Children of each upper manager",
};

export function sweeps(lab: ManagersLab, grid: Grid): unknown {
  const over = lab.state.sweep;
  return [
    segmented(
      local(over, (sweep) => lab.show({ sweep })),
      {
        label: "What changes",
        bare: true,
        choices: [
          { value: "arrival_rate", label: "Arrivals, λ" },
          { value: "c2", label: "Managers, C" },
          { value: "fan_out", label: "Fan-out" },
        ],
      },
    ),
    answered(lab.answer("sweep", { over }), (sweep) =>
      guard([sweep, grid], () => {
        const now =
          sweep.over === "fan_out"
            ? grid.report.managers[0]?.below.length
            : toNumber(grid.scenario[sweep.over]);
        const isInRange =
          now !== undefined &&
          now >= (sweep.points[0]?.value ?? 0) &&
          now <= (sweep.points.at(-1)?.value ?? 0);
        const here: MarkSpec = {
          kind: "rules",
          x: isInRange ? [now] : [],
          y: [],
          labels: ["now"],
          color: "muted",
          dashed: true,
          quiet: true,
        };
        const charts = [
          sweep.points.some(({ stable }) => stable) ? responseChart(sweep, here) : nothing,
          loadChart(sweep, here),
        ];
        return [html`<p>${sweep.finding}</p>`, sweep.points.length > 0 ? row(charts) : nothing];
      }),
    ),
  ];
}

const axisOf = ({ over, points }: Sweep) =>
  ({
    label: AXES[over],
    min: over === "arrival_rate" ? 0 : points[0]?.value,
    max: points.at(-1)?.value,
    ticks: over === "fan_out" ? "whole" : "plain",
  }) as const;

function responseChart(sweep: Sweep, here: MarkSpec): unknown {
  const curve = (field: "predicted" | "refined", name: string, color: number): MarkSpec[] => {
    const known = sweep.points.filter((point) => point[field] !== null);
    const [x, y] = [known.map(({ value }) => value), known.map((point) => point[field] ?? 0)];
    const shape = sweep.over === "fan_out" ? (field === "refined" ? "triangle" : "square") : undefined;
    return known.length > 0 ? [{ kind: "line", name, x, y, color, shape, dashed: field === "refined" }] : [];
  };
  const runs = (short: boolean): MarkSpec[] => {
    const done = sweep.points.flatMap(({ value, simulated, ...point }) =>
      simulated && point.short === short ? [{ value, ...simulated }] : [],
    );
    const x = done.map(({ value }) => value);
    const tips = done.map((run) => `At ${number(run.value)}\nSimulated: ${interval(run)} s`);
    if (done.length === 0) return [];
    return [
      {
        kind: "segments",
        x,
        x2: x,
        y: done.map(({ low }) => low),
        y2: done.map(({ high }) => high),
        color: "ink",
        quiet: true,
      },
      {
        kind: "points",
        name: short ? "Short run" : "Simulated",
        x,
        y: done.map(({ mean }) => mean),
        color: "ink",
        size: 3.5,
        hollow: short,
        tip: (at) => tips[at] ?? "",
      },
    ];
  };
  return chart({
    title: "Response time",
    summary: sweep.finding,
    x: axisOf(sweep),
    y: { label: "Mean response (s)", min: 0 },
    marks: [
      here,
      ...curve("predicted", "Formula", 0),
      ...curve("refined", "Refined", 1),
      ...runs(false),
      ...runs(true),
    ],
  });
}

function loadChart(sweep: Sweep, here: MarkSpec): unknown {
  const shapes = ["circle", "square", "triangle"] as const;
  const tier = (name: string, at: number): MarkSpec[] => {
    const shown = sweep.points.filter(({ loads }: Point) => (loads[at] ?? 0) > 0);
    const [x, y] = [shown.map(({ value }) => value), shown.map(({ loads }) => loads[at] ?? 0)];
    const shape = shown.length <= 16 ? shapes[at] : undefined;
    return shown.length > 0
      ? [{ kind: "line", name, x, y, color: at + 2, shape, dashed: at === 1, size: 3.5 - at }]
      : [];
  };
  const highest = Math.max(1.2, ...sweep.points.flatMap(({ loads }) => loads));
  return chart({
    title: "Highest loads",
    summary:
      "The highest load among upper managers, first-level managers and clusters. The tree is stable where all are below 100%.",
    x: axisOf(sweep),
    y: { label: "Load", min: 0, max: Math.min(2, highest), ticks: "percent" },
    marks: [
      here,
      { kind: "rules", x: [], y: [1], color: "bad", quiet: true },
      ...["Upper", "First-level", "Clusters"].flatMap(tier),
    ],
  });
}
