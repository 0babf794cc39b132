import type { Lab, LabView, Solved } from "#kit";
import type { Types } from "#types/coalitions/index.ts";

export type Point = [x: number, y: number];

interface State {
  /** The allocation on trial: a point dragged in the triangle, or shares as they were typed. */
  trial?: { point: Point } | { shares: (string | number)[] };
  /** The coalition whose value is being edited, in a table too long to show whole. */
  chosen: number[];
  /** Whose sampled Shapley value is charted. */
  watched: number;
}

export type CoalitionsView = LabView<Types, State>;
export type CoalitionsLab = Lab<Types, State>;
export type Solution = Solved<Types>;

/** The engine tests every coalition for up to this many players. */
export const MOST_TESTED = 14;
/** And it plays orders of arrival for up to this many. */
export const MOST_PLAYED = 20;
