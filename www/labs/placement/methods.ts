// The searches side by side, on this seed and on many.

import { answered, chart, interval, local, type MarkSpec, note, percent, segmented, table } from "#kit";
import type { Runs } from "#types/placement/answer.ts";
import { html } from "lit";
import { METHODS, type PlacementLab, type Room } from "./types.ts";

export function methods(lab: PlacementLab, { report }: Room): unknown {
  const { results, today, best, unit, space } = report;
  const rows = [
    ...results.map(({ method, ...rest }) => ({ name: METHODS[method].label, ...rest })),
    { name: "Today", layout: today, evaluations: undefined, why: report.headline.figures[0]?.why },
  ];
  return [
    note(
      `${space === "1" ? "There is one configuration" : `There are ${space} configurations`}. A search sees only the fitness; the last three columns are what the full model then finds.`,
    ),
    table({
      title: "The searches compared",
      rows,
      columns: [
        ["Method", ({ name }) => name],
        ["Evaluations", ({ evaluations }) => evaluations],
        [`Fitness (${unit})`, ({ layout }) => layout.fitness],
        ["Load (cores)", ({ layout }) => layout.load],
        ["φ", ({ layout }) => ({ value: layout.phi, view: percent(layout.phi) })],
        ["Gflop/s", ({ layout }) => layout.throughput],
      ],
      highlight: (_, index) => index === best,
      why: ({ name, why }) => why && lab.why(name, why),
    }),
  ];
}

export function seeds(lab: PlacementLab): unknown {
  const unit = lab.solved?.report.unit;
  const count = lab.state.seeds;
  const dots = ({ method, fitnesses }: Runs, place: number): MarkSpec => ({
    kind: "points",
    color: METHODS[method].color,
    shape: METHODS[method].shape,
    opacity: 0.6,
    x: fitnesses,
    // Fanned out, so that equal runs do not hide each other.
    y: fitnesses.map((_, run) => place + 0.6 * ((run + 0.5) / fitnesses.length - 0.5)),
  });
  return [
    segmented(
      local(count, (chosen) => lab.show({ seeds: chosen })),
      { label: "Seeds", choices: [10, 20, 50, 100].map((value) => ({ value, label: String(value) })) },
    ),
    answered(lab.answer("seeds", { count }), ({ finding, methods: all }) => [
      html`<p>${finding}</p>`,
      chart({
        title: "The best fitness of each run",
        summary: finding,
        height: 70 + 50 * all.length,
        x: { label: `Fitness (${unit})` },
        y: { categories: all.map(({ method }) => METHODS[method].label) },
        marks: all.map(dots),
      }),
      table({
        title: "Fitness over many seeds",
        rows: all,
        columns: [
          ["Method", ({ method }) => METHODS[method].label],
          ["Mean, with 95% interval", ({ mean }) => interval(mean)],
          ["Worst", ({ fitnesses }) => Math.min(...fitnesses)],
          ["Best", ({ fitnesses }) => Math.max(...fitnesses)],
          ["Runs that equal the best of all", ({ hits }) => hits],
        ],
      }),
    ]),
  ];
}
