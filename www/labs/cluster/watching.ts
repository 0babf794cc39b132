// The run on the dashboard, and the moment of it that is shown.

import type { Answer, Player } from "#kit";
import type { Dashboard, ExecutorTrack } from "#types/cluster/answer.ts";
import type { RunResult } from "#types/cluster/report.ts";
import type { Cluster, ClusterLab } from "./types.ts";

export const keyOf = ({ policy, switched }: RunResult): RunResult["policy"] | "switched" =>
  switched ? "switched" : policy;

/** A place in the results: the student's choice, or else the run most worth setting against the first. */
export function watchedRun(lab: ClusterLab, { report }: Cluster): number {
  const keys = report.results.map(keyOf);
  const wishes = [lab.state.watched, "switched", "shapley"] as const;
  return (
    wishes.map((wish) => keys.findIndex((key) => key === wish)).find((run) => run >= 0) ?? keys.length - 1
  );
}

/** The first run, and then the watched one unless that is the first. */
export function films(lab: ClusterLab, cluster: Cluster): Answer<Dashboard[]> {
  const runs = [...new Set([0, watchedRun(lab, cluster)])];
  return lab.answer("dashboards", { runs, window: lab.state.window ?? { until: cluster.report.horizon } });
}

export const playerOf = (lab: ClusterLab, film: Dashboard): Player =>
  lab.player("run", film.frames.length, { rate: 10 });

export const timeOf = (film: Dashboard, step: number): number => film.frames[step]?.time ?? film.end;

export const busyUntil = ({ load }: ExecutorTrack, step: number): number =>
  load.slice(0, step + 1).reduce((sum, value) => sum + value, 0) / (step + 1);

export function explainDecision(lab: ClusterLab, run: number, number: number): void {
  const explanation = lab.ask("decision", { run, number });
  lab.why(
    `Decision ${number}`,
    explanation.then((answer) => answer?.why),
  );
}
