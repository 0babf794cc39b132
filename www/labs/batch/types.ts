import type { Lab, LabView, Solved } from "#kit";
import type { Types } from "#types/batch/index.ts";
import type { Policy } from "#types/batch/scenario.ts";

interface State {
  /** The policies whose schedules are drawn, once the student has chosen. */
  drawn?: Policy[];
  /** The policy that the details follow. */
  policy?: Policy;
  /** The job last clicked. */
  job?: number;
  /** Where the charts of a very large pool begin. */
  first: number;
  /** The job from whose arrival the decisions are stepped through. */
  from?: number;
  /** The estimate being tried, in doublings of the job's own. */
  doublings: number;
  /** The cluster on which jobs are classed. */
  cluster: number;
  /** Which pair of criteria the Pareto chart shows. */
  pair: number;
}

export type BatchView = LabView<Types, State>;
export type BatchLab = Lab<Types, State>;
export type Batch = Solved<Types>;

/** Up to here a pool is quick under any policy, so everything about it is shown unasked. */
export const SMALL_POOL = 1000;
