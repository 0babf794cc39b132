// What policies and criteria are called, and their places in the palette.

import { type Choice, duration, percent } from "#kit";
import type { Criterion, Policy } from "#types/batch/scenario.ts";

const POLICY_WORDS: Record<Policy, [label: string, hint: string]> = {
  fcfs: ["FCFS", "First come, first served"],
  easy: ["EASY", "Pass, unless it delays the head"],
  conservative: ["Conservative", "Pass, unless it delays anyone"],
  sjf: ["SJF", "Shortest estimate first"],
  smart: ["Smart", "Try several orders ahead"],
  lp: ["LP", "Solve a linear program"],
  "transfer-aware": ["Transfer-aware", "Backfill that minds the data"],
  priority: ["Priority", "Highest priority first"],
  lifo: ["LIFO", "Newest first"],
};

export const POLICIES = Object.entries(POLICY_WORDS).map(([value, [label, hint]]): Choice<Policy> => ({
  value: value as Policy,
  label,
  hint,
}));

export const nameOf = (policy: Policy): string => POLICY_WORDS[policy][0];
export const placeOf = (policy: Policy): number => POLICIES.findIndex(({ value }) => value === policy);

export const choicesOf = (policies: Policy[]): Choice<Policy>[] =>
  policies.map((value) => ({ value, label: nameOf(value) }));

export interface Measure extends Choice<Criterion> {
  ticks: "duration" | "percent";
  write: (value: number) => string;
}

/** In the order of a score's terms. */
export const CRITERIA: Measure[] = [
  { value: "makespan", label: "Total time", color: 0, ticks: "duration", write: duration },
  { value: "mean_wait", label: "Mean wait", color: 1, ticks: "duration", write: duration },
  { value: "idle_share", label: "Idle share", color: 2, ticks: "percent", write: percent },
];
