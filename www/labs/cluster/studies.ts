// Experiments that change one thing and keep the random numbers.

import { answered, chart, type Column, interval, type MarkSpec, note, table, whyButton } from "#kit";
import type { Sweep, SweepPoint, Variant, Variants } from "#types/cluster/answer.ts";
import type { Definition } from "#types/cluster/report.ts";
import type { Shape } from "#types/shared.ts";
import { html, nothing } from "lit";
import { measureChoice } from "./comparison.ts";
import type { Cluster, ClusterLab } from "./types.ts";
import { colorOf, signed, titleOf, writer } from "./words.ts";

const SHAPES: Shape[] = ["circle", "square", "triangle", "diamond"];

const stated = (lab: ClusterLab, title: string, { finding, why }: Sweep | Variants): unknown =>
  html`<p>${finding} ${whyButton(title, () => lab.why(title, why))}</p>`;

export function skewSweep(lab: ClusterLab, cluster: Cluster): unknown {
  const { definitions } = cluster.report;
  const view = (sweep: Sweep): unknown => {
    const definition = definitions.find(({ measure }) => measure === sweep.measure);
    if (!definition) return nothing;
    const write = writer(definition.unit);
    const column = (label: string, run: number): Column<SweepPoint> => [
      run === 0 ? label : `${label}, difference`,
      ({ values, differences }) => {
        const estimate = (run === 0 ? values : differences)[run];
        return estimate && (run === 0 ? interval(estimate, write) : signed(interval(estimate, write)));
      },
    ];
    return [
      definition.better === "lower" ? stated(lab, "The sweep", sweep) : nothing,
      sweepChart(lab, cluster, sweep, definition),
      table<SweepPoint>({
        title: "Policies at each skew",
        rows: sweep.points,
        columns: [["Skew", ({ skew }) => skew], ...sweep.labels.map(column)],
      }),
    ];
  };
  return [
    measureChoice(lab, definitions, "Measure to sweep"),
    answered(lab.answer("sweep", { measure: lab.state.measure }), view),
  ];
}

function sweepChart(lab: ClusterLab, { report }: Cluster, sweep: Sweep, definition: Definition): unknown {
  const x = sweep.points.map(({ skew }) => skew);
  const marks = (label: string, run: number): MarkSpec[] => {
    const at = (end: "mean" | "low" | "high"): number[] =>
      sweep.points.map(({ values }) => values[run]?.[end] ?? 0);
    const result = report.results[run];
    const color = result ? colorOf(result) : run;
    return [
      { kind: "band", x, y: at("high"), y2: at("low"), color, opacity: 0.08, quiet: true },
      {
        kind: "line",
        name: label,
        x,
        y: at("mean"),
        color,
        shape: SHAPES[run % SHAPES.length],
        // Each is thinner than the one under it, so that policies which agree can all be seen.
        size: 1.25 + 0.6 * (sweep.labels.length - 1 - run),
        dashed: run >= SHAPES.length,
      },
    ];
  };
  const skew = lab.fields.at("skew");
  const move = (to: number): void => skew.set(Math.max(0, to));
  return chart({
    title: `${definition.label} as the skew grows`,
    summary: sweep.finding,
    x: { label: "Skew (Zipf’s exponent)", min: 0, max: 2 },
    y: { label: titleOf(definition), min: 0, ticks: definition.unit === "share" ? "percent" : "plain" },
    marks: [
      ...sweep.labels.flatMap(marks),
      { kind: "rules", x: [skew.value], y: [], color: "accent", dashed: true },
    ],
    handles: skew.editable
      ? [{ label: "Skew of this scenario", x: skew.value, y: 0, along: "x", step: 0.05, move }]
      : [],
  });
}

function variantsView(lab: ClusterLab, found: Variants, title: string, columns: Column<Variant>[]): unknown {
  const { variants, finding } = found;
  const times = variants.map(({ mean_job_time }) => mean_job_time);
  const y = variants.map((_, place) => place);
  const bars = chart({
    title,
    summary: finding,
    x: { label: "Mean job time (s)", min: 0 },
    y: { categories: variants.map(({ label }) => label) },
    height: 190,
    marks: [
      { kind: "bars", x: times.map(({ mean }) => mean), y, color: 0, size: 0.6 },
      {
        kind: "segments",
        x: times.map(({ low }) => low),
        x2: times.map(({ high }) => high),
        y,
        y2: y,
        color: "ink",
        quiet: true,
      },
    ],
  });
  return [
    stated(lab, title, found),
    bars,
    table<Variant>({
      title,
      rows: variants,
      columns: [
        ["", ({ label }) => label],
        ["Mean job time (s)", ({ mean_job_time }) => interval(mean_job_time)],
        ["Difference (s)", ({ difference }, place) => (place > 0 ? signed(interval(difference)) : undefined)],
        ...columns,
      ],
    }),
  ];
}

export const credit = (lab: ClusterLab): unknown =>
  answered(lab.answer("credit", {}), (found) =>
    variantsView(lab, found, "Shapley values and splitting, apart and together", [
      ["Partitions split", ({ splits }) => splits],
    ]),
  );

export function dilemma(lab: ClusterLab, { report }: Cluster): unknown {
  const [first = ""] = report.executors;
  const view = (found: Variants): unknown =>
    variantsView(lab, found, "Who hoards", [
      [`${first}’s speed`, ({ first_speed }) => first_speed],
      ["The others’ speed", ({ others_speed }) => others_speed],
      ["Spills", ({ spills }) => spills],
      ["Out of memory", ({ out_of_memory }) => out_of_memory],
    ]);
  return [
    note(
      `${first} plays against all the others, under ${report.results[0]?.label}. Its payoff is its speed.`,
    ),
    answered(lab.answer("dilemma", {}), view),
  ];
}
