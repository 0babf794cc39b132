import type { Lab, LabView, Solved } from "#kit";
import type { Quantity } from "#types/managers/answer.ts";
import type { Types } from "#types/managers/index.ts";
import type { QueueReport, Report } from "#types/managers/report.ts";

interface State {
  /** The selected manager, and whether it is its cluster that was picked. */
  manager: number;
  cluster: boolean;
  /** Where the film starts, in seconds. */
  from: number;
  lines: "tiers" | "longest" | "all";
  sweep: Quantity;
  /** Where the sliders end. */
  ends: { arrival_rate: number; c2: number };
}

export type ManagersView = LabView<Types, State>;
export type ManagersLab = Lab<Types, State>;
export type Grid = Solved<Types>;

export const TONES = { stable: "good", critical: "warn", overloaded: "bad" } as const;

/** Queues are numbered through the managers and then the clusters. */
export const queueOf = ({ managers, clusters }: Report, index: number): QueueReport | undefined =>
  managers[index] ?? clusters[index - managers.length];

/** The selected manager, or the root when an edit has removed it. */
export const selectedManager = ({ state }: ManagersLab, report: Report): number =>
  state.manager < report.managers.length ? state.manager : 0;

export function selectedQueue(lab: ManagersLab, report: Report): number {
  const manager = selectedManager(lab, report);
  const queue = report.managers[manager];
  return lab.state.cluster && queue?.kind === "first-level" ? (queue.below[0] ?? manager) : manager;
}

/** The queue itself, or for a cluster its first-level manager. */
export const managerOf = (report: Report, index: number): number =>
  index < report.managers.length ? index : (queueOf(report, index)?.above ?? 0);

export function selectQueue(lab: ManagersLab, report: Report, index: number): void {
  lab.show({ manager: managerOf(report, index), cluster: index >= report.managers.length });
}

/** From the root down to the queue itself. */
export function lineage(report: Report, index: number): number[] {
  const above = queueOf(report, index)?.above ?? null;
  return above === null ? [index] : [...lineage(report, above), index];
}

export function explainQueue(lab: ManagersLab, report: Report, queue: number): void {
  lab.why(`The load on ${queueOf(report, queue)?.name}`, lab.ask("queue", { queue }));
}
