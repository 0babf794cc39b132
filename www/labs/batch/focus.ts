// Which policies and which job the views are about. A choice may outlive what it named, so each is checked.

import { type Answer, local, select } from "#kit";
import type { Charts } from "#types/batch/answer.ts";
import type { Ranked } from "#types/batch/report.ts";
import type { Policy } from "#types/batch/scenario.ts";
import { choicesOf, CRITERIA, type Measure } from "./names.ts";
import { type Batch, type BatchLab, SMALL_POOL } from "./types.ts";

export const DRAWN_AT_FIRST = 3;

/** By default the first two and the winner. */
export function drawnPolicies(lab: BatchLab, { scenario: { policies }, report }: Batch): Policy[] {
  if (policies.length <= DRAWN_AT_FIRST) return policies;
  const chosen = policies.filter((policy) => lab.state.drawn?.includes(policy));
  if (chosen.length > 0) return chosen;
  const winner = report.jobs <= SMALL_POOL ? report.ranking.find(({ policy }) => policy)?.policy : undefined;
  const wanted = [...new Set([winner ?? policies[0], ...policies])].slice(0, DRAWN_AT_FIRST);
  return policies.filter((policy) => wanted.includes(policy));
}

export function chartsOf(lab: BatchLab, batch: Batch): Answer<Charts> {
  const { scenario, report } = batch;
  const policies = report.jobs <= SMALL_POOL ? scenario.policies : drawnPolicies(lab, batch);
  return lab.answer("charts", { policies, first: lab.state.first < report.jobs ? lab.state.first : 0 });
}

/** By default the last of the first two, since the first is usually the plain one to beat. */
export const focusedPolicy = (lab: BatchLab, { scenario: { policies } }: Batch): Policy =>
  policies.find((policy) => policy === lab.state.policy) ?? policies[1] ?? policies[0] ?? "fcfs";

export const focusedJob = ({ state: { job } }: BatchLab, { report }: Batch): number | undefined =>
  job !== undefined && job < report.jobs ? job : undefined;

export const policyMenu = (lab: BatchLab, batch: Batch, label: string): unknown =>
  select(
    local(focusedPolicy(lab, batch), (policy) => lab.show({ policy })),
    { label, choices: choicesOf(batch.scenario.policies) },
  );

export function explainWait(lab: BatchLab, policy: Policy, job: number): void {
  lab.show({ policy, job });
  lab.why("Why did it wait?", lab.ask("wait", { policy, job }));
}

export const chosenOf = ({ scenario }: Batch): Measure[] =>
  CRITERIA.filter(({ value }) => scenario.criteria.includes(value));

export const explainScore = (lab: BatchLab, ranked: Ranked | undefined): void =>
  ranked && lab.why(`The score of ${ranked.plan.name}`, ranked.why);

export const labelOf = (charts: Charts, entry: number): string =>
  charts.names[entry] ?? String(charts.numbers[entry]);

export const jobName = (charts: Charts, entry: number): string =>
  charts.names[entry] ?? `Job ${charts.numbers[entry]}`;

/** Works something out once for each answer, so that a render never loops over a long trace. */
export function once<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}
