// Which clusters suit which jobs, the three situations, and the four classes of job.

import {
  answered,
  badge,
  chart,
  type Column,
  duration,
  local,
  type MarkSpec,
  note,
  number,
  select,
  table,
} from "#kit";
import type { Fit, Point, Row } from "#types/batch/answer.ts";
import { html, nothing } from "lit";
import { explainWait, focusedPolicy } from "./focus.ts";
import { nameOf } from "./names.ts";
import type { Batch, BatchLab } from "./types.ts";

const SITUATIONS = { fits: "good", split: "warn", refused: "bad" } as const;

/** In the engine's order, K_in + 2 K_out. */
const CLASSES = [
  ["Light", "circle"],
  ["Heavy input", "triangle"],
  ["Heavy output", "square"],
  ["Heavy both ways", "diamond"],
] as const;

/** A logarithmic axis has no room for 0, so smaller ratios are drawn here. */
const LEAST_RATIO = 0.01;

export function fit(lab: BatchLab, batch: Batch): unknown {
  const cluster = lab.state.cluster < batch.scenario.clusters.length ? lab.state.cluster : 0;
  const explain = (job: number): void => explainWait(lab, focusedPolicy(lab, batch), job);
  return answered(lab.answer("fit", { cluster }), (answer) => [
    situations(batch),
    matches(answer, explain),
    note(
      "A time is the stay that the job expects there, transfers included." +
        (answer.rows.length < batch.report.jobs
          ? ` These are ${answer.rows.length} of the jobs, the refused first.`
          : ""),
    ),
    answer.points.length === 0
      ? note(
          "No job has data to move, so all are of the light class. Give one an input or an output to see the four.",
        )
      : [
          select(
            local(cluster, (chosen) => lab.show({ cluster: chosen })),
            {
              label: "Class the jobs on",
              choices: answer.clusters.map((label, value) => ({ value, label })),
            },
          ),
          classes(answer, explain),
        ],
  ]);
}

function situations({ report: { results, refused, cut_short } }: Batch): unknown {
  const parts = [
    ["Starts at once", 2, results.map(({ at_once }) => at_once)],
    ["Waits", 1, results.map(({ waited }) => waited)],
    ["Refused", 7, results.map(() => refused)],
  ] as const;
  const upTo = (count: number): number[] =>
    results.map((_, at) => parts.slice(0, count).reduce((sum, [, , counts]) => sum + (counts[at] ?? 0), 0));
  return [
    chart({
      title: "The three situations",
      summary: "How many jobs start at once, wait, or are refused under each policy.",
      height: 100 + 28 * results.length,
      x: { label: "Jobs", ticks: "whole", min: 0 },
      y: { categories: results.map(({ policy }) => nameOf(policy)) },
      marks: parts.map(([name, color, counts], part) => ({
        kind: "bars",
        name,
        color,
        x2: upTo(part),
        x: upTo(part + 1),
        y: results.map((_, at) => at),
        labels: counts.map(number),
        tip: (at) => `${name}: ${number(counts[at] ?? 0)}`,
      })),
    }),
    cut_short > 0 ? note(`Ended at their estimates, with work still to do: ${number(cut_short)}.`) : nothing,
  ];
}

function matches({ rows, clusters }: Fit, explain: (job: number) => void): unknown {
  const verdict = (name: string, at: number): Column<Row> => [
    name,
    ({ verdicts }) => {
      const { suits, text } = verdicts[at] ?? {};
      return {
        value: `${suits ? "yes" : "no"}: ${text}`,
        view: suits ? `✓ ${text}` : html`<span class="muted">✗ ${text}</span>`,
      };
    },
  ];
  return table({
    title: "Which cluster suits which job",
    rows,
    pageSize: 8,
    columns: [
      ["Job", ({ name }) => name],
      ["Situation", ({ situation }) => ({ value: situation, view: badge(situation, SITUATIONS[situation]) })],
      ...clusters.map(verdict),
    ],
    why: ({ job }) => explain(job),
  });
}

function classes({ points, classes: counts }: Fit, explain: (job: number) => void): unknown {
  const ratio = (point: Point, way: "input" | "output"): number =>
    Math.max(LEAST_RATIO, point[way] / point.compute);
  const marks = CLASSES.map(([name, shape], index): MarkSpec => {
    const members = points.filter((point) => point.class === index);
    return {
      kind: "points",
      name: `${name} (${number(counts[index] ?? 0)})`,
      shape,
      color: index,
      x: members.map((point) => ratio(point, "input")),
      y: members.map((point) => ratio(point, "output")),
      labels: points.length <= 12 ? members.map((point) => point.name) : [],
      tip: (at) => {
        const { name: job = "", input = 0, compute = 0, output = 0 } = members[at] ?? {};
        return `${job}\nIn ${duration(input)}, computing ${duration(compute)}, out ${duration(output)}`;
      },
      pick: (at) => explain(members[at]?.job ?? 0),
    };
  });
  const max = 2 * Math.max(5, ...points.flatMap((point) => [ratio(point, "input"), ratio(point, "output")]));
  const axis = { ticks: "log", min: LEAST_RATIO / 2, max } as const;
  return chart({
    title: "The four classes of job",
    summary: `A transfer is heavy when it lasts as long as the computing. ${marks.map(({ name }) => name).join(", ")}.`,
    height: 340,
    x: { ...axis, label: "Input time / computing time" },
    y: { ...axis, label: "Output time / computing time" },
    marks: [
      { kind: "rules", x: [1], y: [1], dashed: true, color: "muted", labels: ["K in = 1", "K out = 1"] },
      ...marks,
    ],
  });
}
