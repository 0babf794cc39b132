import {
  checkbox,
  checklist,
  faultOf,
  foldedGroup,
  group,
  local,
  note,
  numberField,
  type Ref,
  row,
  seedField,
  slider,
} from "#kit";
import type { Workload } from "#types/batch/scenario.ts";
import { html, nothing } from "lit";
import { clusterList, freshCluster, jobList, planList } from "./lists.ts";
import { CRITERIA, POLICIES } from "./names.ts";
import type { BatchLab } from "./types.ts";

const FRESH_WORKLOAD: Workload = {
  jobs: 60,
  load: 0.9,
  at_once: false,
  runtime: 10,
  spread: 0.8,
  widest: null,
  overestimate: 2,
  data: 0,
  loose: 0,
};

export function editor(lab: BatchLab): unknown {
  const { scenario } = lab;
  const onlyRanks = scenario.jobs.length === 0 && scenario.workload === null && scenario.plans.length > 0;
  // The generator keeps its place in both editors, since its tick turns one into the other and must keep the focus.
  const [before, after] = onlyRanks
    ? [[weights(lab), group("Plans to rank", planList(lab))], nothing]
    : [nothing, simulation(lab)];
  return [
    before,
    group(onlyRanks ? "Add simulated plans" : "Jobs", onlyRanks ? nothing : listedJobs(lab), generator(lab)),
    after,
  ];
}

const listedJobs = (lab: BatchLab): unknown => [
  html`<div class="jobs">${jobList(lab)}</div>`,
  lab.scenario.jobs.length > 0 && lab.fields.at("jobs").offered
    ? note("Times are in seconds, and width is in processors.")
    : nothing,
];

function simulation(lab: BatchLab): unknown {
  const { fields } = lab;
  const policies = checklist(fields.at("policies"), { label: "Policies", bare: true, choices: POLICIES });
  return [
    group("Clusters", clusterList(lab)),
    group("Policies", html`<div class="policies">${policies}</div>`),
    weights(lab),
    foldedGroup(
      "More options",
      numberField(fields.at("window"), {
        label: "Window",
        unit: "jobs",
        hint: "LP and Smart consider this many of the oldest waiting jobs.",
      }),
      slider(fields.at("split_limit"), {
        label: "Split jobs whose coupling is at most",
        min: 0,
        max: 1,
        step: 0.05,
      }),
      group("Rank your own results too", planList(lab)),
    ),
  ];
}

function weights({ fields, scenario }: BatchLab): unknown {
  const chosen = CRITERIA.filter(({ value }) => scenario.criteria.includes(value));
  const weight = fields.at("weights");
  return group(
    "What counts",
    checklist(fields.at("criteria"), { label: "Criteria", bare: true, choices: CRITERIA }),
    chosen.map(({ value, label }) =>
      slider(weight.at(value), { label: `Weight of ${label.toLowerCase()}`, min: 0, max: 1, step: 0.05 }),
    ),
    weight.owner.fault?.path === weight.path ? faultOf(weight) : nothing,
  );
}

function generator(lab: BatchLab): unknown {
  const { fields, scenario } = lab;
  const toggle = (on: boolean): void => {
    const clusters = scenario.clusters.length > 0 ? scenario.clusters : [freshCluster(16)];
    const isEmpty = !on && scenario.jobs.length + scenario.plans.length === 0;
    const jobs = isEmpty ? [{ submit: 0, runtime: 10, processors: 1 }] : scenario.jobs;
    lab.edit({ ...scenario, clusters, jobs, workload: on ? FRESH_WORKLOAD : null });
  };
  const workload = fields.at("workload");
  return [
    checkbox(local(scenario.workload !== null, toggle, workload.offered), { label: "Generate a workload" }),
    scenario.workload ? workloadFields(workload.as<Workload>(), fields.at("seed")) : nothing,
  ];
}

const workloadFields = (workload: Ref<Workload>, seed: Ref<number>): unknown => [
  row(numberField(workload.at("jobs"), { label: "Jobs to draw" }), seedField(seed)),
  workload.value.at_once
    ? nothing
    : slider(workload.at("load"), { label: "Load", min: 0.1, max: 1.5, step: 0.05 }),
  slider(workload.at("overestimate"), {
    label: "Estimates too long by up to",
    unit: "times",
    min: 1,
    max: 10,
    step: 0.5,
  }),
  foldedGroup(
    "Sizes and data",
    row(
      numberField(workload.at("runtime"), { label: "Mean run", unit: "s" }),
      numberField(workload.at("widest"), { label: "Widest job", empty: "a cluster" }),
    ),
    slider(workload.at("spread"), { label: "Spread of run times", min: 0, max: 3, step: 0.1 }),
    numberField(workload.at("data"), { label: "Mean input and output", unit: "MB" }),
    slider(workload.at("loose"), { label: "Share loosely coupled", min: 0, max: 1, step: 0.05 }),
    checkbox(workload.at("at_once"), { label: "Submit every job at time 0" }),
  ),
];
