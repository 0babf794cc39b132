import { chart, interval, type MarkSpec, percent } from "#kit";
import type { NoiseSweep } from "#types/tournament/answer.ts";
import { lookOf } from "./faces.ts";
import { MOST_LANES } from "./race.ts";
import type { TournamentLab } from "./types.ts";

const SHAPES = ["circle", "square", "diamond", "triangle"] as const;

export function noiseChart(lab: TournamentLab, { noises, curves }: NoiseSweep): unknown {
  const noise = lab.fields.at("noise");
  const shown = curves.slice(0, MOST_LANES);
  const marks = shown.flatMap(({ key, name, points }): MarkSpec[] => {
    const common = { x: noises, color: lookOf(key).color };
    const band = { y: points.map(({ low }) => low), y2: points.map(({ high }) => high), opacity: 0.12 };
    const tip = (at: number): string =>
      `${name}\n${interval(points[at] ?? { mean: 0, high: 0 })} at ${percent(noises[at] ?? 0)} noise`;
    return [
      { ...common, ...band, kind: "band", quiet: true },
      {
        ...common,
        kind: "line",
        name,
        y: points.map(({ mean }) => mean),
        dashed: lookOf(key).pale ?? false,
        shape: SHAPES[lookOf(key).color % SHAPES.length] ?? "circle",
        tip,
      },
    ];
  });
  const lowest = Math.min(...shown.flatMap(({ points }) => points.map(({ low }) => low)));
  return chart({
    title: "Points a round as noise grows",
    summary: "The whole round robin, played again at each level of noise. The bands are 95% intervals.",
    x: { label: "Noise", ticks: "percent", min: 0, max: noises.at(-1) ?? 1 },
    y: { label: "Points a round" },
    height: 320,
    marks: [...marks, { kind: "rules", x: [noise.value], y: [], color: "accent" }],
    handles: noise.editable
      ? [
          {
            label: "Noise",
            x: noise.value,
            y: lowest,
            along: "x",
            step: 0.01,
            move: (x) => noise.set(Math.max(0, x)),
          },
        ]
      : [],
  });
}
