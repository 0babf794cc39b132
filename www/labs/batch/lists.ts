// The editors of jobs, clusters and typed plans.

import { listEditor, numberField, type Ref, row, swatch, textField } from "#kit";
import type { Cluster, Job, Plan } from "#types/batch/scenario.ts";
import { html } from "lit";
import type { BatchLab } from "./types.ts";

function freshJob(jobs: Job[]): Job {
  const last = jobs.at(-1);
  const letter = last?.name?.match(/^[A-Y]$/) ? String.fromCharCode(last.name.charCodeAt(0) + 1) : undefined;
  return { submit: last ? last.submit + 1 : 0, runtime: last?.runtime ?? 10, processors: 1, name: letter };
}

const moreOfJob = (job: Ref<Job>): unknown => [
  row(
    textField(job.at("name"), { label: "Name", empty: "its number" }),
    numberField(job.at("priority"), { label: "Priority", empty: "0" }),
  ),
  row(
    numberField(job.at("input"), { label: "Input", unit: "MB", empty: "none" }),
    numberField(job.at("output"), { label: "Output", unit: "MB", empty: "none" }),
  ),
  row(
    textField(job.at("architecture"), { label: "Architecture", empty: "any" }),
    textField(job.at("os"), { label: "System", empty: "any" }),
  ),
  row(
    numberField(job.at("memory"), { label: "Memory", unit: "GB each", empty: "any" }),
    numberField(job.at("disk"), { label: "Disk", unit: "GB each", empty: "any" }),
  ),
  row(
    numberField(job.at("speed"), { label: "Least speed", empty: "any" }),
    numberField(job.at("user"), { label: "User", empty: "unknown" }),
  ),
  numberField(job.at("coupling"), {
    label: "Coupling",
    empty: "never split",
    hint: "From 0 to 1. A loose job may be split over clusters, and then runs 1 + coupling times as long.",
  }),
];

export const jobList = ({ fields, scenario }: BatchLab): unknown =>
  listEditor(fields.at("jobs"), {
    noun: "job",
    least: scenario.workload || scenario.plans.length > 0 ? 0 : 1,
    lead: ({ name }, index) =>
      scenario.jobs.length > 99
        ? index + 1
        : html`${swatch(index)}${name && name.length <= 2 ? name : index + 1}`,
    columns: [
      ["Submit", (job, options) => numberField(job.at("submit"), options)],
      ["Run", (job, options) => numberField(job.at("runtime"), options)],
      ["Estimate", (job, options) => numberField(job.at("estimate"), { ...options, empty: "exact" })],
      ["Width", (job, options) => numberField(job.at("processors"), options)],
    ],
    more: moreOfJob,
    fresh: freshJob,
  });

export const freshCluster = (processors: number): Cluster => ({
  name: null,
  processors,
  speed: 1,
  architecture: null,
  os: null,
  memory: null,
  disk: null,
  bandwidth: null,
  latency: 0,
});

const moreOfCluster = (cluster: Ref<Cluster>): unknown => [
  row(
    numberField(cluster.at("bandwidth"), { label: "Link", unit: "MB/s", empty: "no limit" }),
    numberField(cluster.at("latency"), { label: "Latency", unit: "s" }),
  ),
  row(
    textField(cluster.at("architecture"), { label: "Architecture", empty: "suits all" }),
    textField(cluster.at("os"), { label: "System", empty: "suits all" }),
  ),
  row(
    numberField(cluster.at("memory"), { label: "Memory", unit: "GB each", empty: "no limit" }),
    numberField(cluster.at("disk"), { label: "Disk", unit: "GB each", empty: "no limit" }),
  ),
];

export const clusterList = ({ fields }: BatchLab): unknown =>
  listEditor(fields.at("clusters"), {
    noun: "cluster",
    columns: [
      [
        "Name",
        (cluster, options, at) => textField(cluster.at("name"), { ...options, empty: `Cluster ${at + 1}` }),
      ],
      ["Processors", (cluster, options) => numberField(cluster.at("processors"), options)],
      ["Speed", (cluster, options) => numberField(cluster.at("speed"), options)],
    ],
    more: moreOfCluster,
    fresh: (clusters) => freshCluster(clusters.at(-1)?.processors ?? 8),
  });

function freshPlan(plans: Plan[]): Plan {
  let count = plans.length + 1;
  while (plans.some(({ name }) => name === `Plan ${count}`)) count++;
  return {
    makespan: 100,
    mean_wait: 10,
    idle_share: 0.5,
    ...plans.at(-1),
    name: `Plan ${count}`,
    printed: null,
  };
}

export const planList = ({ fields, scenario }: BatchLab): unknown =>
  html`<div class="plans">
    ${listEditor(fields.at("plans"), {
      noun: "plan",
      least: scenario.workload || scenario.jobs.length > 0 ? 0 : 1,
      columns: [
        ["Name", (plan, options) => textField(plan.at("name"), options)],
        ["Total (s)", (plan, options) => numberField(plan.at("makespan"), options)],
        ["Wait (s)", (plan, options) => numberField(plan.at("mean_wait"), options)],
        ["Idle", (plan, options) => numberField(plan.at("idle_share"), options)],
      ],
      fresh: freshPlan,
    })}
  </div>`;
