import {
  badge,
  type Cell,
  fold,
  local,
  note,
  number,
  percent,
  section,
  segmented,
  table,
  whyButton,
} from "#kit";
import type { Report, Run } from "#types/managers/report.ts";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { loadOf } from "./cards.ts";
import { queueChart, stayChart } from "./charts.ts";
import { designer } from "./rules.ts";
import { sweeps } from "./sweeps.ts";
import { treeChart } from "./tree-chart.ts";
import { explainQueue, type Grid, type ManagersLab, selectedManager, TONES } from "./types.ts";

/** A sweep of a larger tree takes long enough to wait until it is wanted. */
const MOST_MANAGERS_SWEPT_UNASKED = 100;

export function details(lab: ManagersLab, grid: Grid): unknown {
  const { report } = grid;
  const { run } = report;
  if (!run) return nothing;
  const rules = section("The design rules", designer(lab, grid));
  // The film renders the lab many times a second, and these parts do not move with it.
  const still = (view: () => unknown): unknown => guard([report, lab.state], view);
  return [
    report.designed_tree ? rules : nothing,
    section(
      "Queues over time",
      still(() => overTime(lab, run)),
    ),
    report.mean_response
      ? section(
          "Formula against simulation",
          still(() => comparison(lab, report, run)),
        )
      : nothing,
    report.managers.length <= MOST_MANAGERS_SWEPT_UNASKED
      ? section("What if?", sweeps(lab, grid))
      : fold("What if?", () => sweeps(lab, grid)),
    report.designed_tree ? nothing : rules,
    fold("Every queue", () => still(() => queues(lab, report))),
    fold("The tree as a picture to save", () => still(() => treeChart(report, selectedManager(lab, report)))),
  ];
}

function overTime(lab: ManagersLab, run: Run): unknown {
  const { arrived, finished, waiting, in_service } = run.accounts;
  return [
    segmented(
      local(lab.state.lines, (lines) => lab.show({ lines })),
      {
        label: "Lines to draw",
        bare: true,
        choices: [
          { value: "tiers", label: "By level" },
          { value: "longest", label: "Longest queues" },
          { value: "all", label: "Whole grid" },
        ],
      },
    ),
    queueChart(lab, run),
    note(
      `When the last of the ${number(arrived)} jobs arrives, ${number(finished)} have finished, ${number(in_service)} are being handled or run, and ${number(waiting)} are waiting. Click a time, or drag the dot, to watch the tree from then on.`,
    ),
  ];
}

function comparison(lab: ManagersLab, report: Report, run: Run): unknown {
  const { little, jobs_needed, warm_up_jobs } = run;
  const { predicted_response: plain, refined_response: refined, prediction_is_exact: isExact } = report;
  const standing =
    plain === null
      ? "No formula covers a job whose way depends on the queues that it meets."
      : isExact
        ? `The formulas are exact here, and add up to ${number(plain)} s.`
        : `The formulas give ${number(plain)} s, but assume Poisson arrivals at every queue. Refined for the real rhythm, they give about ${number(refined ?? plain)} s.`;
  return [
    html`<p>${standing} The first ${number(warm_up_jobs)} jobs are left out as a warm-up.</p>`,
    jobs_needed === null
      ? nothing
      : html`<p>
          ${badge("Short run", "warn")} These queues change so slowly that the intervals may miss. It would
          take about ${number(jobs_needed)} jobs.
        </p>`,
    stayChart(run),
    little
      ? html`<p>
          <b>Little’s law.</b> ${little.finding}
          ${whyButton("Little’s law", () => lab.why("Little’s law", little.why))}
        </p>`
      : nothing,
  ];
}

const unbroken = (name: string | undefined): Cell =>
  name && { value: name, view: html`<span class="unbroken">${name}</span>` };

function queues(lab: ManagersLab, report: Report): unknown {
  return table({
    title: "Queues",
    rows: [...report.managers, ...report.clusters],
    columns: [
      ["Queue", ({ name }) => unbroken(name)],
      ["Under", ({ above }) => unbroken(report.managers[above ?? -1]?.name)],
      ["Gets (jobs/s)", ({ flow }) => flow],
      ["Can do (jobs/s)", ({ capacity }) => capacity],
      ["Load", (queue) => ({ value: queue.utilisation, view: loadOf(queue) })],
      ["Simulated load", ({ measured_utilisation: value }) => ({ value, view: percent(value) })],
      [
        "State",
        ({ state, failed }) =>
          failed
            ? { value: "failed", view: badge("failed") }
            : { value: state, view: badge(state, TONES[state]) },
      ],
      ["Stay by formula (s)", ({ predicted_stay }) => predicted_stay],
      [
        "Exact?",
        (queue) => (queue.predicted_stay === null ? null : queue.prediction_is_exact ? "yes" : "no"),
      ],
      ["Simulated stay (s)", ({ measured_stay }) => measured_stay],
      ["Waiting at the end", ({ waiting_at_end }) => waiting_at_end],
    ],
    highlight: (_, index) => index === report.bottleneck,
    why: (_, index) => explainQueue(lab, report, index),
  });
}
