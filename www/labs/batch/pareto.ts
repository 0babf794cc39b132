// The plans by two criteria at a time, and those that no other beats.

import { chart, local, type MarkSpec, select } from "#kit";
import type { Ranked } from "#types/batch/report.ts";
import type { Axis } from "#types/shared.ts";
import { html, nothing } from "lit";
import { chosenOf, explainScore } from "./focus.ts";
import type { Measure } from "./names.ts";
import type { Batch, BatchLab } from "./types.ts";

/** Never so tight that a trifling difference looks large. */
function axisOf({ label, ticks, value }: Measure, ranking: Ranked[]): Axis & { min: number; max: number } {
  const values = ranking.map(({ plan }) => plan[value]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0.15 * (most - least), 0.03 * most) || 1;
  return { label, ticks, min: Math.max(0, least - margin), max: most + margin };
}

export function paretoChart(lab: BatchLab, batch: Batch): unknown {
  const chosen = chosenOf(batch);
  const pairs = chosen.flatMap((x, at) => chosen.slice(at + 1).map((y) => ({ x, y })));
  const pair = pairs[lab.state.pair] ?? pairs[0];
  if (!pair) return nothing;
  const { x, y } = pair;
  const { ranking } = batch.report;
  const front = ranking.filter(({ beaten_by }) => beaten_by === null);
  const [across, up] = [axisOf(x, ranking), axisOf(y, ranking)];
  const isNear = (a: Ranked, b: Ranked, by: Measure, share: number): boolean => {
    const { min, max } = by === x ? across : up;
    return Math.abs(a.plan[by.value] - b.plan[by.value]) <= share * (max - min);
  };
  const together = (ranked: Ranked): Ranked[] =>
    ranking.filter((other) => isNear(ranked, other, x, 0) && isNear(ranked, other, y, 0));
  const around = (ranked: Ranked, width: number): Ranked[] =>
    ranking.filter((other) => isNear(ranked, other, x, width) && isNear(ranked, other, y, 0.07));
  // If names would collide, the points carry their places in the ranking, and close neighbours share a label.
  const isCrowded = ranking.some((ranked) => around(ranked, 0.3).length > 1);
  const label = (ranked: Ranked): string => {
    if (!isCrowded) return ranked.plan.name;
    const close = around(ranked, 0.06);
    const isHighest = close.every(({ plan }) => plan[y.value] <= ranked.plan[y.value]);
    return isHighest && together(ranked)[0] === ranked
      ? [...new Set(close.map(({ place }) => place))].join(", ")
      : "";
  };
  const points = (plans: Ranked[], look: Partial<MarkSpec>): MarkSpec => ({
    kind: "points",
    x: plans.map(({ plan }) => plan[x.value]),
    y: plans.map(({ plan }) => plan[y.value]),
    labels: plans.map(label),
    tip: (index) => {
      const ranked = plans[index];
      if (!ranked) return "";
      const values = chosen.map((by) => `${by.label}: ${by.write(ranked.plan[by.value])}`);
      return [
        together(ranked)
          .map(({ plan }) => plan.name)
          .join(", "),
        ...values,
      ].join("\n");
    },
    pick: (index) => explainScore(lab, plans[index]),
    ...look,
  });
  const choices = pairs.map((each, value) => ({
    value,
    label: `${each.y.label} against ${each.x.label.toLowerCase()}`,
  }));
  const field = local(pairs.indexOf(pair), (index) => lab.show({ pair: index }));
  return html`<div class="stack">
    ${chart({
      title: isCrowded ? "The Pareto front, numbered by place" : "The Pareto front",
      summary: `No plan beats these by every chosen criterion: ${front.map(({ plan }) => plan.name).join(", ")}.`,
      height: 280,
      x: across,
      y: up,
      marks: [
        points(
          ranking.filter(({ beaten_by }) => beaten_by !== null),
          { name: "Beaten", color: "muted", hollow: true },
        ),
        points(front, { name: "On the front", color: "accent", shape: "diamond", size: 6 }),
      ],
    })}
    ${pairs.length > 1 ? select(field, { label: "Axes of the Pareto chart", bare: true, choices }) : nothing}
  </div>`;
}
