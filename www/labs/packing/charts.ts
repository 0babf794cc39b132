import { chart, type MarkSpec, number } from "#kit";
import type { Curve, LevelSweep, SquaresSweep } from "#types/packing/answer.ts";
import type { Packed } from "#types/packing/report.ts";
import { levelOf, setLevel } from "./gallery.ts";
import { capitalised, sides } from "./names.ts";
import type { Packing, PackingLab } from "./types.ts";

const SHAPES = ["triangle", "square", "circle", "diamond"] as const;
const shapeOf = (index: number): (typeof SHAPES)[number] => SHAPES[index] ?? "circle";

/** The points at which a series has a value. */
function known(xs: number[], values: (number | null)[]): { x: number[]; y: number[] } {
  return {
    x: xs.filter((_, at) => typeof values[at] === "number"),
    y: values.filter((value) => value !== null),
  };
}

export function squaresChart({ counts, curves, published }: SquaresSweep): unknown {
  const computed = ({ name, values }: Curve, index: number): MarkSpec => ({
    kind: "line",
    name,
    x: counts,
    y: values,
    color: index,
    shape: shapeOf(index),
  });
  const printed = (curve: Curve, index: number): MarkSpec => ({
    kind: "points",
    name: `${curve.name}, as printed`,
    ...known(counts, curve.printed),
    color: index,
    shape: shapeOf(index),
    hollow: true,
    size: 7,
  });
  return chart({
    title: "The measure against k",
    summary: "The level algorithms stay at about 0.6 or above, while the best packings are close to 0.5.",
    x: { label: "Squares, k", ticks: "whole" },
    y: { label: "Measure (lower is better)", min: 0.5 },
    height: 360,
    marks: [
      ...curves.map(printed).filter(({ x }) => x.length > 0),
      ...curves.map(computed),
      {
        kind: "line",
        name: "Published least area, as a square",
        ...known(counts, published),
        color: "muted",
        dashed: true,
      },
    ],
  });
}

export function levelChart(lab: PackingLab, packing: Packing, { levels, curves }: LevelSweep): unknown {
  const { goal } = packing.report;
  const level = levelOf(lab, packing);
  const line = ({ name, values }: Curve, index: number): MarkSpec => ({
    kind: "steps",
    name,
    x: levels,
    y: values,
    color: index,
    size: index === 2 ? 3 : 1.75,
    dashed: index === 1,
  });
  const best = ({ name, values }: Curve): string =>
    `${name} does best at a level of ${levels[values.indexOf(Math.min(...values))]}.`;
  const canMove = lab.fields.at("level").editable;
  return chart({
    title: `The ${goal} against the level`,
    summary: `The ${goal} moves in jumps, each time that a column gains or loses a job. ${curves.map(best).join(" ")}`,
    x: { label: "Level (processors)", ticks: "whole", min: levels[0] ?? 0, max: levels.at(-1) ?? 1 },
    y: { label: `${capitalised(goal)} (lower is better)` },
    marks: [...curves.map(line), { kind: "rules", x: [level], y: [], color: "accent" }],
    handles: canMove
      ? [
          {
            label: "Level on the chart",
            x: level,
            y: 0,
            along: "x",
            step: 1,
            move: (to) => setLevel(lab, to),
          },
        ]
      : [],
  });
}

export function progressChart({ report }: Packing, searches: Packed[]): unknown {
  const line = ({ name, records }: Packed, index: number): MarkSpec => ({
    kind: "steps",
    name,
    x: records.map(({ tries }) => tries),
    y: records.map(({ value }) => value),
    color: 3 + index,
    shape: shapeOf(3 - index),
    tip(at) {
      const { tries = 0, length = 0, height = 0, value = 0 } = records[at] ?? {};
      return `${name}, try ${number(tries)}\n${sides(length, height)}, ${report.goal} ${number(value)}`;
    },
  });
  const floor = searches[0]?.lower_bound ?? 0;
  return chart({
    title: "The best so far",
    summary: searches
      .map(
        ({ name, records, value }) =>
          `${name} goes from ${number(records[0]?.value ?? value)} to ${number(value)} in ${number(records.at(-1)?.tries ?? 0)} tries.`,
      )
      .join(" "),
    x: { label: "Packings tried", ticks: "log" },
    y: { label: capitalised(report.goal) },
    marks: [
      { kind: "rules", x: [], y: [floor], color: "muted", dashed: true, name: "Lower bound" },
      ...searches.map(line),
    ],
  });
}
