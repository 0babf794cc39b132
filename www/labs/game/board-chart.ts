// The solved matrix once more, as a chart, since only a chart can be saved as a picture.

import { chart, exact, type MarkSpec } from "#kit";
import type { Game } from "./types.ts";

export function boardChart({ report: { players, strategies, cells } }: Game): unknown {
  const all = cells.flatMap((line, y) => line.map((cell, x) => ({ ...cell, x, y })));
  const boxes = (equilibrium: boolean): MarkSpec => {
    const shown = all.filter((cell) => cell.equilibrium === equilibrium);
    const labels = shown.map(({ payoffs }) => payoffs.map(exact).join(", "));
    return {
      kind: "boxes",
      x: shown.map(({ x }) => x - 0.47),
      x2: shown.map(({ x }) => x + 0.47),
      y: shown.map(({ y }) => y - 0.45),
      y2: shown.map(({ y }) => y + 0.45),
      labels,
      tip: (index) => `Payoffs ${labels[index]}`,
      ...(equilibrium ? { name: "Equilibrium", color: "accent" } : { color: "muted", opacity: 0.14 }),
    };
  };
  return chart({
    title: "The payoffs",
    summary: `What ${players[0]} and then ${players[1]} get in each cell. The pure equilibria are filled in.`,
    x: { label: players[1], categories: strategies[1] },
    y: { label: players[0], categories: strategies[0] },
    height: 100 + cells.length * (cells.length > 6 ? 28 : 50),
    marks: [boxes(false), boxes(true)].filter(({ x }) => x.length > 0),
  });
}
