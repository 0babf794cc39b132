// Tries another estimate for one job, without changing the scenario.

import {
  answered,
  button,
  chart,
  duration,
  local,
  type MarkSpec,
  note,
  number,
  range,
  row,
  select,
} from "#kit";
import type { Change, Policy, WhatIf } from "#types/batch/answer.ts";
import { html, nothing } from "lit";
import { chartsOf, focusedJob, focusedPolicy, jobName, policyMenu } from "./focus.ts";
import type { Batch, BatchLab } from "./types.ts";

const MOST_IN_MENU = 100;

/** The first job to start before the one listed above it, since its estimate is likely to matter. */
function firstToPass({ report }: Batch, policy: Policy): number {
  const starts =
    report.results.find((outcome) => outcome.policy === policy)?.starts.slice(0, MOST_IN_MENU) ?? [];
  return Math.max(
    0,
    starts.findIndex((start, job) => start !== null && start < (starts[job - 1] ?? 0)),
  );
}

export function whatIf(lab: BatchLab, batch: Batch): unknown {
  const { jobs } = batch.report;
  const policy = focusedPolicy(lab, batch);
  const job = focusedJob(lab, batch) ?? firstToPass(batch, policy);
  const charts = chartsOf(lab, batch).value;
  const offered = [...new Set([...range(Math.min(jobs, MOST_IN_MENU)), job])];
  const label = (index: number): string =>
    charts?.numbers[index - charts.first] === undefined
      ? `Job ${index + 1}`
      : jobName(charts, index - charts.first);
  const factor = 2 ** lab.state.doublings;
  const slide = (event: Event): void =>
    lab.show({ doublings: (event.target as HTMLInputElement).valueAsNumber });
  const keep = ({ estimate }: WhatIf): void => {
    lab.show({ doublings: 0 });
    lab.fields.at("jobs").at(job).at("estimate").set(estimate);
  };
  const canKeep = job < lab.scenario.jobs.length && factor !== 1 && lab.fields.at("jobs").editable;
  return [
    row(
      policyMenu(lab, batch, "Under the policy"),
      select(
        local(job, (chosen) => lab.show({ job: chosen })),
        { label: "Job", choices: offered.map((value) => ({ value, label: label(value) })) },
      ),
      html`<label class="field">
        <span>Estimate <i>× ${number(factor)}</i></span>
        <input
          type="range"
          min="-4"
          max="4"
          step="0.25"
          aria-valuetext="${number(factor)} times"
          .value=${String(lab.state.doublings)}
          @input=${slide}
        />
      </label>`,
    ),
    jobs > MOST_IN_MENU ? note("Click any job in a schedule to choose it.") : nothing,
    answered(lab.answer("what_if", { policy, job, factor }), (answer) => [
      html`<p role="status">${answer.finding}</p>`,
      answer.changes.length > 0 ? changesChart(answer) : nothing,
      canKeep
        ? html`<div class="buttons">${button("Keep this estimate", () => keep(answer))}</div>`
        : nothing,
    ]),
  ];
}

const gain = ({ wait_before, wait_after }: Change): number => wait_before - wait_after;

function changesChart({ changes, finding }: WhatIf): unknown {
  const bars = (name: string, color: "good" | "bad", chosen: Change[]): MarkSpec => ({
    kind: "bars",
    name,
    color,
    x: chosen.map((change) => -gain(change)),
    x2: chosen.map(() => 0),
    y: chosen.map((change) => changes.indexOf(change)),
    labels: chosen.map((change) => duration(-gain(change))),
    tip: (index) => {
      const { name: job = "", wait_before = 0, wait_after = 0 } = chosen[index] ?? {};
      return `${job}\nWaits ${duration(wait_after)} instead of ${duration(wait_before)}`;
    },
  });
  const reach = 1.05 * Math.max(...changes.map((change) => Math.abs(gain(change))));
  return chart({
    title: "Who gains and who pays",
    summary: finding,
    height: 90 + 26 * changes.length,
    x: { label: "Change in wait", ticks: "duration", min: -reach, max: reach },
    y: { categories: changes.map(({ name }) => name) },
    marks: [
      bars(
        "Gains",
        "good",
        changes.filter((change) => gain(change) > 0),
      ),
      bars(
        "Pays",
        "bad",
        changes.filter((change) => gain(change) < 0),
      ),
      { kind: "rules", x: [0], y: [], color: "muted", quiet: true },
    ],
  });
}
