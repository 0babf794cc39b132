import type { Chart, Mark } from "#types/shared.ts";

/** A mark as crates/charts/src/chart.rs describes it, and what the pointer does with it. */
export interface MarkSpec extends Mark {
  /** The hover text of a shape, and its line in the data table. By default, its coordinates. */
  tip?: (index: number) => string;
  /** Called on a click, or on Enter once the arrow keys have reached the shape. */
  pick?: (index: number) => void;
}

/** Something to move by pointer or arrow keys. Its position is in the data's units. */
export interface Handle {
  label: string;
  /** What a screen reader says in place of the coordinates. */
  text?: string;
  x: number;
  y: number;
  along: "x" | "y" | "both";
  /** What an arrow key moves it by, and what a drag is rounded to. */
  step: number;
  color?: number;
  move(x: number, y: number): void;
}

export interface ChartSpec extends Chart {
  title: string;
  /** What the chart shows, in a sentence, for those who cannot see it. */
  summary: string;
  marks: MarkSpec[];
  /** In CSS pixels. */
  height?: number;
  handles?: Handle[];
  /** Lets the x axis zoom and pan. Charts in a lab that give the same name move together. */
  zoom?: string;
  /** A click that no mark picks, in the data's units. */
  click?(x: number, y: number): void;
}

/** Whether two descriptions draw the same picture. Comparing is far cheaper than drawing. */
export function looksAlike(a: unknown, b: unknown): boolean {
  if (Object.is(a, b) || typeof a === "function") return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => item === b[index] || looksAlike(item, b[index]));
  }
  const [first, second] = [a as Record<string, unknown>, b as Record<string, unknown>];
  return Object.keys({ ...a, ...b }).every((key) => key === "handles" || looksAlike(first[key], second[key]));
}

/** Points as a mark takes them. */
export const through = (points: number[][]): { x: number[]; y: number[] } => ({
  x: points.map(([x = 0]) => x),
  y: points.map(([, y = 0]) => y),
});
