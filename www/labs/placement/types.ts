import type { Lab, LabView, Solved } from "#kit";
import type { Types } from "#types/placement/index.ts";
import type { Method } from "#types/placement/report.ts";

interface State {
  /** Whose configuration the picture shows. */
  shown: Method | "today";
  /** The machine in hand, by its place in the list. */
  selected?: number | undefined;
  /** The job whose messages are drawn: the one last pointed at. */
  traced: number;
  /** The job that the key configurations and the experiment are about. */
  job: number;
  /** The result that the plan leads to. By default the best. */
  target?: Method;
  /** The child whose breeding is stepped through. */
  generation: number;
  child: number | null;
  /** How many seeds the methods are compared over. */
  seeds: number;
  /** The gene under the pointer, whose machine lights up. */
  lit?: Spot | undefined;
}

export interface Spot {
  job: number;
  host: number;
}

export type PlacementView = LabView<Types, State>;
export type PlacementLab = Lab<Types, State>;
export type Room = Solved<Types>;

export const METHODS = {
  genetic: { label: "Genetic", color: 0, shape: "circle" },
  random: { label: "Random", color: 1, shape: "triangle" },
  "first-fit": { label: "First fit", color: 3, shape: "square" },
  exhaustive: { label: "Exhaustive", color: 2, shape: "diamond" },
} as const satisfies Record<Method, unknown>;
