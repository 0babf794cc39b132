// What three measurements of each job predict, against what the full model says.

import { answered, type Cell, chart, type MarkSpec, percent, table } from "#kit";
import type { Accuracy } from "#types/placement/answer.ts";
import type { Layout } from "#types/placement/report.ts";
import { html } from "lit";
import { explainJob, shownResult } from "./picture.ts";
import { METHODS, type PlacementLab, type Room } from "./types.ts";

export function prediction(lab: PlacementLab, room: Room): unknown {
  const result = shownResult(lab, room);
  const layout = result?.layout ?? room.report.today;
  const share = (value: number): Cell => ({ value, view: percent(value) });
  return [
    answered(lab.answer("accuracy", {}), (accuracy) => [
      html`<p>${accuracy.finding}</p>`,
      scatter(room, accuracy),
    ]),
    html`<h3>Job by job: ${result ? METHODS[result.method].label : "Today"}</h3>`,
    table({
      title: "Each job, predicted and modelled",
      rows: layout.jobs,
      columns: [
        ["Job", (_, job) => room.report.jobs[job]?.name],
        ["Scarcest", ({ forecast }) => forecast?.scarcest],
        ["From", ({ forecast }) => forecast?.key.toUpperCase()],
        ["φ predicted", ({ predicted }) => share(predicted.phi)],
        ["φ by the model", ({ reading }) => share(reading.phi)],
        ["Gflop/s predicted", ({ predicted }) => predicted.throughput],
        ["Gflop/s by the model", ({ reading }) => reading.throughput],
      ],
      why: (_, job) => explainJob(lab, room, layout, job),
    }),
  ];
}

function scatter({ report }: Room, { predicted, modelled, finding }: Accuracy): unknown {
  const at = (layout: Layout) => ({
    kind: "points" as const,
    size: 6,
    x: [layout.modelled],
    y: [layout.predicted],
  });
  const found = report.results.map(({ method, layout }): MarkSpec => {
    const { label, color, shape } = METHODS[method];
    return { ...at(layout), name: label, color, shape };
  });
  const marks: MarkSpec[] = [
    {
      kind: "points",
      name: "Drawn at random",
      color: "muted",
      opacity: 0.45,
      size: 3,
      x: modelled,
      y: predicted,
    },
    ...found,
    { ...at(report.today), name: "Today", color: "ink", size: 9, hollow: true },
  ];
  const values = marks.flatMap(({ x, y }) => [...x, ...y]);
  const ends = [Math.min(...values), Math.max(...values)];
  return chart({
    title: "Predicted against modelled",
    summary: `${finding} A perfect prediction would lie on the dashed line.`,
    height: 340,
    x: { label: `By the full model (${report.unit})` },
    y: { label: `Predicted (${report.unit})` },
    marks: [{ kind: "line", x: ends, y: ends, color: "muted", dashed: true, size: 1, quiet: true }, ...marks],
  });
}
