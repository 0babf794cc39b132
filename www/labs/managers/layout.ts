// Which queues of the tree are drawn, and where. The root is on the left and the clusters on the right.
// Where that would be too wide, it is an outline: each manager on a row of its own, its children indented below.
// A large tree shows the way to the selected manager and folds the rest, so the work does not grow with it.

import type { Report } from "#types/managers/report.ts";
import { lineage, queueOf } from "./types.ts";

const MOST_ROWS = 12;
/** How many of a manager's many children are drawn at once. */
const WINDOW = 4;

/** Widths, in units that stretch to fill the picture. */
export const CARD = 60;
export const PILE = 24;
const FORK = 24;
const LINK = 6;
const INDENT = 22;
/** In pixels. */
export const ROW = 66;

/** The left edge of a card, and its middle. */
export interface Spot {
  x: number;
  y: number;
}

/** Stands for some children of `parent` that are not drawn. */
export interface Folded extends Spot {
  parent: number;
  hidden: number[];
}

export interface Layout {
  spots: Map<number, Spot>;
  folded: Folded[];
  width: number;
  height: number;
  isOutline: boolean;
}

export function layOut(report: Report, selected: number, isOutline = false): Layout {
  const open = new Set(lineage(report, selected));
  const isSmall = report.clusters.length <= MOST_ROWS;
  const [spots, folded] = [new Map<number, Spot>(), new Array<Folded>()];
  const column = (depth: number): number => LINK + PILE + depth * (isOutline ? INDENT : CARD + FORK + PILE);
  let [rows, deepest] = [0, 0];
  const nextRow = (): number => (rows++ + 0.5) * ROW;

  const place = (manager: number, depth: number): number => {
    const { kind, below = [] } = report.managers[manager] ?? {};
    const spot = { x: column(depth), y: isOutline || kind !== "upper" ? nextRow() : 0 };
    spots.set(manager, spot);
    deepest = Math.max(deepest, kind === "upper" ? depth + 1 : depth);
    if (kind !== "upper") {
      for (const cluster of below) spots.set(cluster, { ...spot });
      return spot.y;
    }
    const [first, end] = isSmall ? [0, below.length] : open.has(manager) ? windowOn(below, open) : [0, 0];
    const fold = (hidden: number[]): number[] => {
      if (hidden.length === 0) return [];
      const y = nextRow();
      folded.push({ x: column(depth + 1), y, parent: manager, hidden });
      return [y];
    };
    const ys = [
      ...fold(below.slice(0, first)),
      ...below.slice(first, end).map((child) => place(child, depth + 1)),
      ...fold(below.slice(end)),
    ];
    if (!isOutline) spot.y = (Math.min(...ys) + Math.max(...ys)) / 2;
    return spot.y;
  };
  place(0, 0);

  const clustersAt = column(deepest) + CARD + LINK + PILE;
  for (const [index, spot] of spots) {
    const kind = queueOf(report, index)?.kind;
    if (kind !== "upper") spot.x = kind === "cluster" ? clustersAt : column(deepest);
  }
  return { spots, folded, width: clustersAt + CARD, height: rows * ROW, isOutline };
}

function windowOn(children: number[], open: Set<number>): [number, number] {
  if (children.length <= WINDOW + 1) return [0, children.length];
  const place = children.findIndex((child) => open.has(child));
  const first = Math.max(0, Math.min(place - 1, children.length - WINDOW));
  return [first, first + WINDOW];
}
