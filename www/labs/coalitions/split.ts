// A heavy partition, run whole, in equal parts and split by capacity.

import { chart, type MarkSpec, number, range, section, table, whyButton } from "#kit";
import type { Report, Split } from "#types/coalitions/report.ts";
import { html } from "lit";
import { nameColumn } from "./shares.ts";
import type { CoalitionsLab } from "./types.ts";

/** One bar for each executor that is at work, under each of three ways to run the partition. */
export function splitChart({ players }: Report, split: Split): unknown {
  const count = players.length;
  const slowest = split.alone.indexOf(Math.max(...split.alone));
  const lanes = (plan: number): number[] =>
    range(count).map((player) => plan + (0.8 * (player + 0.5)) / count - 0.4);
  const bars = (plan: number, ends: number[]): MarkSpec[] => {
    const common = { kind: "bars", y: lanes(plan), size: 0.72 / count } as const;
    const starts = ends.map(() => split.overhead);
    return [
      { ...common, x: starts, color: "muted", name: plan === 1 ? "Overhead" : undefined, quiet: true },
      {
        ...common,
        x: ends,
        x2: starts,
        colors: range(count),
        labels: count <= 5 ? players : [],
        tip: (player) =>
          `${players[player]}\n${plan === 1 ? "An equal part" : `${number(split.parts[player] ?? 0)} MB`}, done at ${number(ends[player] ?? 0)} s`,
      },
    ];
  };
  const times = [split.alone[slowest] ?? 0, split.equally[slowest] ?? 0, split.together];
  const plans = ["whole", "equally", "by capacity"].map((plan, at) => `${number(times[at] ?? 0)} s ${plan}`);
  return chart({
    title: "When the partition is done",
    summary: split.finding,
    x: { label: "Time (s)", min: 0 },
    y: { categories: plans },
    height: 340,
    marks: [
      {
        kind: "bars",
        x: [split.alone[slowest] ?? 0],
        y: [0],
        color: slowest,
        size: 0.2,
        labels: [players[slowest] ?? ""],
        tip: () => `${players[slowest]}\n${plans[0]}`,
      },
      ...bars(1, split.equally),
      ...bars(
        2,
        players.map(() => split.together),
      ),
    ],
  });
}

export function splitSection(
  lab: CoalitionsLab,
  report: Report,
  { finding, why, parts, alone, equally, together }: Split,
): unknown {
  return section(
    "Splitting the partition",
    html`<p>${finding} ${whyButton("The split", () => lab.why("Splitting by capacity", why))}</p>`,
    table({
      title: "The split",
      rows: range(parts.length),
      columns: [
        nameColumn(report, "Executor"),
        ["All of it alone (s)", (player) => alone[player]],
        ["An equal part (s)", (player) => equally[player]],
        ["Part by capacity (MB)", (player) => parts[player]],
        ["That part (s)", () => together],
      ],
    }),
  );
}
