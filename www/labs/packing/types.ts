import type { Lab, LabView, Solved } from "#kit";
import type { Types } from "#types/packing/index.ts";
import type { Job, Placement, Scenario } from "#types/packing/scenario.ts";

export interface Extent {
  length: number;
  height: number;
}

/** A piece on its way under the pointer. `grip` is where it is held, from its lower left corner. */
export interface Drag {
  job: number;
  grip: Placement;
  at?: Placement;
}

interface State {
  /** The charts' axes, held still while the level is dragged. */
  heldAxes?: Extent | undefined;
  drag?: Drag | undefined;
  /** The piece that a tap on the board moves. */
  chosen: number;
  /** The student's packing, while the algorithms have the stage. */
  shelved?: Scenario["hand"];
  /** By rung, the packing that was left on each puzzle's board. */
  boards: Record<number, Scenario["hand"]>;
  sweepWithSearch: boolean;
}

export type PackingView = LabView<Types, State>;
export type PackingLab = Lab<Types, State>;
export type Packing = Solved<Types>;

export const jobsOf = ({ report, scenario }: Packing): Job[] => report.generated ?? scenario.jobs;
