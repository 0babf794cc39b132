import {
  answered,
  button,
  type Column,
  download,
  duration,
  fold,
  interval,
  note,
  range,
  section,
  sectionOrFold,
  table,
} from "#kit";
import type { Charts, Spread } from "#types/batch/answer.ts";
import { html, nothing } from "lit";
import { Blocks, Download } from "lucide";
import { distributions, overTime } from "./curves.ts";
import { fit } from "./fit.ts";
import { chartsOf, drawnPolicies, explainWait, focusedPolicy, jobName, once, policyMenu } from "./focus.ts";
import { inTurn } from "./in-turn.ts";
import { CRITERIA, nameOf } from "./names.ts";
import { rankingCharts, rankingTable } from "./ranking.ts";
import { steps } from "./steps.ts";
import { type Batch, type BatchLab, SMALL_POOL } from "./types.ts";
import { whatIf } from "./what-if.ts";

export function details(lab: BatchLab, batch: Batch): unknown {
  const { report, scenario } = batch;
  if (report.jobs === 0) return section("The plan finder", rankingTable(lab, batch));
  const isSmall = report.jobs <= SMALL_POOL;
  const [charts, drawn] = [chartsOf(lab, batch), drawnPolicies(lab, batch)];
  const curves = (view: typeof overTime): unknown =>
    answered(charts, (value) => inTurn(batch, () => view(value, drawn)));
  return [
    sectionOrFold(isSmall, "Step through the decisions", () => steps(lab, batch)),
    section(
      "The plan finder",
      inTurn(batch, () => rankingCharts(lab, batch)),
      rankingTable(lab, batch),
    ),
    sectionOrFold(report.refused > 0 || (isSmall && scenario.clusters.length > 1), "Jobs and clusters", () =>
      fit(lab, batch),
    ),
    sectionOrFold(report.jobs <= 12 && scenario.clusters.length === 1, "Change one estimate", () =>
      whatIf(lab, batch),
    ),
    sectionOrFold(report.jobs > 12, "Over time", () => curves(overTime)),
    sectionOrFold(report.jobs > 12, "Who waits how long", () => curves(distributions)),
    scenario.workload ? fold("Is it luck?", () => answered(lab.answer("luck", {}), luck)) : nothing,
    section(
      "Job by job",
      policyMenu(lab, batch, "Policy to explain or save"),
      charts.value ? jobTable(lab, batch, charts.value) : nothing,
      exits(lab, batch),
    ),
  ];
}

function luck(rows: Spread[]): unknown {
  const measures = CRITERIA.map((by): Column<Spread> => [
    by.label,
    (spread) => interval(spread[by.value], by.write),
  ]);
  return [
    table({
      title: "Ten draws",
      rows,
      columns: [
        ["Policy", ({ policy }) => nameOf(policy)],
        ["Wins, of ten", ({ wins }) => wins],
        ...measures,
      ],
    }),
    note(
      "Means over ten seeds, from this one up, with 95% intervals. Every policy meets the same ten pools.",
    ),
  ];
}

const entriesOf = once((charts: Charts) => range(charts.submits.length));

function jobTable(lab: BatchLab, batch: Batch, charts: Charts): unknown {
  const waits = charts.schedules.map(({ policy, starts }): Column<number> => [
    `Wait, ${nameOf(policy)}`,
    (entry) => {
      const start = starts[entry] ?? null;
      const wait = (start ?? 0) - (charts.submits[entry] ?? 0);
      return start === null ? { value: null, view: "refused" } : { value: wait, view: duration(wait) };
    },
  ]);
  return table({
    title: "Waits of each job",
    rows: entriesOf(charts),
    pageSize: 8,
    columns: [
      ["Job", (entry) => jobName(charts, entry)],
      ["Submitted (s)", (entry) => charts.submits[entry]],
      ["Processors", (entry) => charts.processors[entry]],
      ...waits,
    ],
    highlight: (entry) => charts.first + entry === lab.state.job,
    why: (entry) => explainWait(lab, focusedPolicy(lab, batch), charts.first + entry),
  });
}

function exits(lab: BatchLab, batch: Batch): unknown {
  const save = async (click: Event): Promise<void> => {
    const [policy, cause] = [focusedPolicy(lab, batch), { target: click.target }];
    const text = await lab.ask("csv", { policy });
    if (text !== undefined) download(cause, `Schedule under ${nameOf(policy)}`, "csv", text);
  };
  const pack = async (): Promise<void> => {
    const pool = await lab.ask("packing", {});
    const packing = { format: 1, lab: "packing", algorithms: ["skyline", "maxrects"] } as const;
    if (pool) lab.visit({ ...packing, ...pool, title: "The pool, all submitted at once" });
  };
  return html`<div class="buttons">
    ${button("Save the schedule (CSV)", (event) => void save(event), { icon: Download })}
    ${batch.report.jobs <= SMALL_POOL ? button("Open in the packing lab", () => void pack(), { icon: Blocks }) : nothing}
  </div>`;
}
