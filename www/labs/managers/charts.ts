import { chart, interval, type MarkSpec, number, powerBelow, range } from "#kit";
import type { Run } from "#types/managers/report.ts";
import type { ManagersLab } from "./types.ts";

export function queueChart(lab: ManagersLab, run: Run): unknown {
  const { lines, from } = lab.state;
  const series = {
    tiers: run.tiers,
    longest: run.longest,
    all: [{ name: "In the grid", waiting: run.in_grid }],
  }[lines];
  const end = run.times.at(-1) ?? 0;
  const failures = run.incidents.filter(({ change }) => change === "fails");
  const atEnd = series.map(({ name, waiting }) => `${name} ${number(waiting.at(-1) ?? 0)}`);
  const step = powerBelow(end / 50);
  const watch = (time: number): void => lab.show({ from: Math.max(0, Math.min(time, end)) });
  return chart({
    title: lines === "all" ? "Jobs in the grid" : "Jobs waiting",
    summary: `Jobs over the ${number(end)} seconds of the run. At the end: ${atEnd.join(", ")}.`,
    x: { label: "Time (s)", min: 0, max: end },
    y: { label: "Jobs", min: 0, ticks: "whole" },
    marks: [
      {
        kind: "rules",
        x: failures.map(({ time }) => time),
        y: [],
        labels: failures.map(() => "failure"),
        color: "bad",
        dashed: true,
        quiet: true,
      },
      ...series.map(({ name, waiting }, color): MarkSpec => ({
        kind: "line",
        name,
        x: run.times,
        y: waiting,
        color,
        size: color < 2 ? 1.25 : 2.5,
        dashed: color % 2 === 1,
      })),
    ],
    handles: [
      {
        label: "Start of the film",
        x: Math.min(from, end),
        y: 0,
        along: "x",
        step,
        move: watch,
      },
    ],
    click: watch,
  });
}

export function stayChart({ tiers }: Run): unknown {
  const places = range(tiers.length);
  const measured = tiers.flatMap(({ measured }) => measured ?? []);
  const predicted = tiers.flatMap(({ predicted }) => predicted ?? []);
  const formula: MarkSpec = {
    kind: "bars",
    name: "Formula",
    x: predicted,
    y: places,
    color: 5,
    opacity: 0.55,
    size: 0.6,
    tip: (at) => `${tiers[at]?.name}\nFormula: ${number(predicted[at] ?? 0)} s`,
  };
  const ends = { x: measured.map(({ low }) => low), x2: measured.map(({ high }) => high) };
  const told = tiers.flatMap(({ name, measured }) =>
    measured ? [`${name}\nSimulated: ${interval(measured)} s`] : [],
  );
  return chart({
    title: "Where the time goes",
    summary: `The time that an average job spends at each level. ${told.join(". ").replaceAll("\n", ", ")}.`,
    x: { label: "Mean time there (s)", min: 0 },
    y: { categories: tiers.map(({ name }) => name) },
    height: 110 + 36 * tiers.length,
    marks: [
      ...(predicted.length > 0 ? [formula] : []),
      { kind: "segments", ...ends, y: places, y2: places, color: "ink", size: 2, quiet: true },
      {
        kind: "points",
        name: "Simulated, with 95% interval",
        x: measured.map(({ mean }) => mean),
        y: places,
        color: "ink",
        size: 4,
        tip: (at) => told[at] ?? "",
      },
    ],
  });
}
