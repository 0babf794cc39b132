// A chart's shapes in words, for its hover text and its data table.

import type { Axis } from "#types/shared.ts";
import { duration, number, percent, range } from "../format.ts";
import { type Cell, type Column, table } from "../table.ts";
import type { ChartSpec, MarkSpec } from "./spec.ts";

function written(axis: Axis | undefined, value: number): string {
  const write = axis?.ticks === "percent" ? percent : axis?.ticks === "duration" ? duration : number;
  return axis?.categories?.[Math.round(value)] ?? write(value);
}

export function tipOf({ x, y }: ChartSpec, mark: MarkSpec, index: number): string {
  if (mark.tip) return mark.tip(index);
  const line = (axis: Axis | undefined, from = 0, to = from): string => {
    const [start, end] = [written(axis, from), written(axis, to)];
    return `${axis?.label ? `${axis.label}: ` : ""}${start === end ? start : `${start} to ${end}`}`;
  };
  const lines = [
    !x?.hidden && line(x, mark.x[index], mark.x2?.[index]),
    !y?.hidden && line(y, mark.y[index], mark.y2?.[index]),
  ];
  return [mark.name, ...lines].filter(Boolean).join("\n");
}

export interface Shape {
  mark: MarkSpec;
  index: number;
}

/** Every shape that carries data, as opposed to guides and captions. */
export const shapesOf = ({ marks }: ChartSpec): Shape[] =>
  marks
    .filter(({ quiet, kind }) => !quiet && kind !== "rules" && kind !== "text")
    .flatMap((mark) => range(mark.x.length).map((index) => ({ mark, index })));

export function dataTable(spec: ChartSpec): unknown {
  const has = (field: "x2" | "y2" | "tip" | "name"): boolean =>
    spec.marks.some((mark) => !mark.quiet && mark[field]);
  const along = (name: "x" | "y"): Column<Shape>[] => {
    const [axis, end] = [spec[name], `${name}2` as const];
    if (axis?.hidden && has("tip")) return [];
    const cell = (value: number | undefined): Cell => axis?.categories?.[Math.round(value ?? NaN)] ?? value;
    const label =
      axis?.label || (axis?.ticks === "duration" ? "Time (s)" : axis?.categories ? "Category" : name);
    const start: Column<Shape> = [label, ({ mark, index }) => cell(mark[name][index])];
    return has(end)
      ? [start, [`${label}, other end`, ({ mark, index }) => cell(mark[end]?.[index])]]
      : [start];
  };
  // The first line of a tip names its shape, and so heads its row.
  const lines = ({ mark, index }: Shape): string[] => mark.tip?.(index).split("\n") ?? [];
  const series: Column<Shape> = ["Series", ({ mark }) => mark.name];
  const columns: Column<Shape>[] = [...(has("name") ? [series] : []), ...along("x"), ...along("y")];
  if (has("tip")) {
    columns.unshift(["Item", (shape) => lines(shape)[0] ?? shape.mark.name]);
    columns.push(["Detail", (shape) => lines(shape).slice(1).join("; ")]);
  }
  // A screen reader cannot click on the canvas, so whatever a shape opens is opened from its row too.
  const why = spec.marks.some(({ pick }) => pick)
    ? ({ mark, index }: Shape) => mark.pick?.(index)
    : undefined;
  const hasWhy = ({ mark }: Shape): boolean => mark.pick !== undefined;
  return table({ title: spec.title, rows: shapesOf(spec), columns, why, hasWhy, pageSize: 8 });
}
