import type { Lab, LabView, Solved } from "#kit";
import type { Types } from "#types/cluster/index.ts";
import type { Filter, Measure, TimeWindow } from "#types/cluster/question.ts";
import type { Policy } from "#types/cluster/scenario.ts";

interface State {
  /** The run on the dashboard and in the log. */
  watched?: Policy | "switched";
  /** A close-up of a run that has too many tasks to draw whole. */
  window?: TimeWindow;
  /** What the comparison and the sweep plot. */
  measure: Measure;
  filter: Filter;
  /** The label of the change that the switch button would make. */
  change?: string;
}

export type ClusterView = LabView<Types, State>;
export type ClusterLab = Lab<Types, State>;
export type Cluster = Solved<Types>;
