import { chart, interval, type MarkSpec, number, range } from "#kit";
import type { Report, Run } from "#types/managers/report.ts";
import { loadOf } from "./cards.ts";
import { CARD, layOut, ROW } from "./layout.ts";
import { type ManagersLab, queueOf, TONES } from "./types.ts";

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
  const step = 10 ** Math.floor(Math.log10(end / 50));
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
        size: 1.75,
        dashed: color % 3 === 2,
      })),
    ],
    handles: [
      {
        label: "Start of the film",
        x: Math.min(from, end),
        y: 0,
        along: "x",
        step,
        move: (x) => lab.show({ from: Math.max(0, Math.min(x, end)) }),
      },
    ],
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

/** The drawn tree once more, as a chart, since a chart can be saved as PNG or SVG. */
export function treeChart(report: Report, selected: number): unknown {
  const { spots, folded, width, height } = layOut(report, selected);
  const cards = [
    ...[...spots].flatMap(([index, spot]) => {
      const queue = queueOf(report, index);
      if (!queue) return [];
      return {
        ...spot,
        above: queue.above,
        tone: TONES[queue.state],
        lines: [queue.name, `${loadOf(queue)} ${queue.state}`],
      };
    }),
    ...folded.map(({ x, y, parent, hidden }) => ({
      x,
      y,
      above: parent,
      tone: "muted" as const,
      lines: [`${number(hidden.length)} more`, ""],
    })),
  ];
  const links = cards.flatMap((to) => {
    const from = spots.get(to.above ?? -1);
    return from ? [{ from, to }] : [];
  });
  const box = ({ x, y, tone, lines }: (typeof cards)[number]): MarkSpec => ({
    kind: "boxes",
    x: [x - 6],
    x2: [x + CARD + 6],
    y: [-y - ROW / 3],
    y2: [-y + ROW / 3],
    color: tone,
    hollow: true,
    tip: () => lines.join("\n"),
  });
  const text = (line: number): MarkSpec => ({
    kind: "text",
    x: cards.map(({ x }) => x + CARD / 2),
    y: cards.map(({ y }) => 9 - y - 18 * line),
    labels: cards.map(({ lines }) => lines[line] ?? ""),
    color: "ink",
    size: 12,
  });
  return chart({
    title: "The tree",
    summary: report.headline.finding,
    x: { hidden: true, min: 0, max: width + 10 },
    y: { hidden: true, min: -height, max: 0 },
    height: height + 20,
    marks: [
      {
        kind: "segments",
        x: links.map(({ from }) => from.x + CARD + 6),
        y: links.map(({ from }) => -from.y),
        x2: links.map(({ to }) => to.x - 6),
        y2: links.map(({ to }) => -to.y),
        color: "muted",
        quiet: true,
      },
      ...cards.map(box),
      text(0),
      text(1),
    ],
  });
}
