// The genetic search as it unfolds: its curves, and its best chromosome beside the hosts that it describes.

import {
  answered,
  chart,
  type MarkSpec,
  note,
  number,
  percent,
  type Player,
  playerControls,
  row,
} from "#kit";
import type { Evolution } from "#types/placement/answer.ts";
import { nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { chromosome } from "./chromosome.ts";
import { rack, tokensOf } from "./rack.ts";
import { METHODS, type PlacementLab, type Room } from "./types.ts";

export const evolution = (lab: PlacementLab, room: Room): unknown =>
  answered(lab.answer("evolution", {}), (run) => {
    const player = lab.player("evolution", run.generations.length);
    const now = run.generations[player.step];
    const champion = run.champions.findLast(({ generation }) => generation <= (now?.number ?? 0));
    if (!now || !champion) return nothing;
    const { layout } = champion;
    const caption = `Generation ${now.number}: the best scores ${number(now.best)} and the mean ${number(now.mean)}, with a diversity of ${percent(now.diversity)}. The chromosome below appeared in generation ${champion.generation}.`;
    return [
      curves(room, run, player),
      playerControls(player, "Generations", caption),
      chromosome(lab, room, champion.chromosome),
      guard([layout, room, lab.state.lit], () =>
        rack(room, tokensOf(layout, lab.state.lit), { uses: layout.hosts, small: true }),
      ),
      note(
        "Each gene is one process, and its number is that process’s host. Point at a gene, or go along them with the arrow keys, to find its machine.",
      ),
    ];
  });

function curves({ report }: Room, { generations }: Evolution, player: Player): unknown {
  const x = generations.map((generation) => generation.number);
  const of = (measure: "best" | "mean" | "random" | "diversity") => ({
    x,
    y: generations.map((generation) => generation[measure]),
  });
  const cursor: MarkSpec = { kind: "rules", x: [x[player.step] ?? 0], y: [], color: "ink" };
  const yardsticks = report.results
    .filter(({ method }) => method === "first-fit" || method === "exhaustive")
    .map(({ method, fitness }): MarkSpec => ({
      kind: "line",
      name: METHODS[method].label,
      color: METHODS[method].color,
      dashed: true,
      size: 1.5,
      x: [0, x.at(-1) ?? 0],
      y: [fitness, fitness],
    }));
  const shared = {
    height: 250,
    x: { label: "Generation", ticks: "whole", min: 0 } as const,
    click: (at: number) => player.seek(x.findLastIndex((generation) => generation <= at)),
  };
  const [first, last] = [generations[0], generations.at(-1)];
  return row(
    chart({
      ...shared,
      title: "Fitness by generation",
      summary: `The best goes from ${number(first?.best ?? 0)} to ${number(last?.best ?? 0)}. On as many evaluations, random search reaches ${number(last?.random ?? 0)}.`,
      y: { label: `Fitness (${report.unit})` },
      marks: [
        ...yardsticks,
        { kind: "steps", name: "Random", color: METHODS.random.color, size: 1.5, ...of("random") },
        { kind: "line", name: "Mean", color: "muted", size: 1, ...of("mean") },
        { kind: "steps", name: "Best", color: METHODS.genetic.color, size: 3, ...of("best") },
        cursor,
      ],
    }),
    chart({
      ...shared,
      title: "Diversity by generation",
      summary: `The share of genes in which two members differ goes from ${percent(first?.diversity ?? 0)} to ${percent(last?.diversity ?? 0)}.`,
      y: { label: "Genes that differ", ticks: "percent", min: 0, max: 1 },
      marks: [
        { kind: "band", color: 4, opacity: 0.15, quiet: true, ...of("diversity") },
        { kind: "line", color: 4, ...of("diversity") },
        cursor,
      ],
    }),
  );
}
