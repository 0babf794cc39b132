// The plan finder: the scores, the Pareto front, and the table behind them.

import {
  badge,
  type Cell,
  chart,
  type Column,
  local,
  type MarkSpec,
  number,
  row,
  segmented,
  table,
} from "#kit";
import type { Outcome, Ranked } from "#types/batch/report.ts";
import type { Axis } from "#types/shared.ts";
import { html, nothing } from "lit";
import { CRITERIA, type Measure } from "./names.ts";
import type { Batch, BatchLab } from "./types.ts";

const chosenOf = ({ scenario }: Batch): Measure[] =>
  CRITERIA.filter(({ value }) => scenario.criteria.includes(value));

const placed = ({ place, plan }: Ranked): string => `${place}.\u00a0${plan.name}`;

const explain = (lab: BatchLab, ranked: Ranked | undefined): void =>
  ranked && lab.why(`The score of ${ranked.plan.name}`, ranked.why);

function scoreChart(lab: BatchLab, batch: Batch): unknown {
  const { ranking } = batch.report;
  const upTo = ({ terms }: Ranked, count: number): number =>
    terms.slice(0, count).reduce((sum, term) => sum + term, 0);
  const marks = chosenOf(batch).map((criterion): MarkSpec => {
    const term = CRITERIA.indexOf(criterion);
    const added = ranking.map(({ terms }) => terms[term] ?? 0);
    return {
      kind: "bars",
      name: criterion.label,
      color: criterion.color,
      x2: ranking.map((ranked) => upTo(ranked, term)),
      x: ranking.map((ranked) => upTo(ranked, term + 1)),
      y: ranking.map((_, index) => index),
      labels: added.map((value) => value.toFixed(2)),
      tip: (index) => `${ranking[index]?.plan.name}\n${criterion.label} adds ${number(added[index] ?? 0)}`,
      pick: (index) => explain(lab, ranking[index]),
    };
  });
  return chart({
    title: "Scores: the shortest bar wins",
    summary: `From best to worst: ${ranking.map(({ plan }) => plan.name).join(", ")}.`,
    height: Math.max(280, Math.min(900, 90 + 28 * ranking.length)),
    x: { label: "Score", min: 0 },
    y: { categories: ranking.map(placed) },
    marks,
  });
}

/** Never so tight that a trifling difference looks large. */
function axisOf({ label, ticks, value }: Measure, ranking: Ranked[]): Axis & { min: number; max: number } {
  const values = ranking.map(({ plan }) => plan[value]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0.15 * (most - least), 0.03 * most) || 1;
  return { label, ticks, min: Math.max(0, least - margin), max: most + margin };
}

function paretoChart(lab: BatchLab, batch: Batch): unknown {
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
    pick: (index) => explain(lab, plans[index]),
    ...look,
  });
  const short = ({ label: words }: Measure): string => words.replace(/Total |Mean | share/, "").toLowerCase();
  const choices = pairs.map((each, value) => ({ value, label: `${short(each.x)}, ${short(each.y)}` }));
  const field = local(pairs.indexOf(pair), (index) => lab.show({ pair: index }));
  return html`<div class="stack">
    ${chart({
      title: "The Pareto front",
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
    ${pairs.length > 1 ? segmented(field, { label: "Axes of the Pareto chart", bare: true, choices }) : nothing}
  </div>`;
}

export const rankingCharts = (lab: BatchLab, batch: Batch): unknown =>
  row(scoreChart(lab, batch), paretoChart(lab, batch));

export function rankingTable(lab: BatchLab, { report: { ranking, results } }: Batch): unknown {
  const outcome = (ranked: Ranked): Outcome | undefined =>
    results.find(({ policy }) => policy === ranked.policy);
  const front = ({ beaten_by }: Ranked): Cell => ({
    value: beaten_by ?? "",
    view: beaten_by ?? badge("none", "good"),
  });
  const columns: (Column<Ranked> | false)[] = [
    ["Plan", (ranked) => ({ value: ranked.plan.name, view: placed(ranked) })],
    ...CRITERIA.map((by): Column<Ranked> => [
      by.label,
      ({ plan }) => ({ value: plan[by.value], view: by.write(plan[by.value]) }),
    ]),
    results.length > 0 && ["Slowdown", (ranked) => outcome(ranked)?.mean_bounded_slowdown],
    ["Score", ({ score }) => score],
    ranking.some(({ plan }) => plan.printed !== null) && ["As printed", ({ plan }) => plan.printed],
    ["Beaten by", front],
  ];
  return table({
    title: "Ranking",
    rows: ranking,
    columns: columns.filter((column) => column !== false),
    highlight: ({ place }) => place === 1,
    why: (ranked) => explain(lab, ranked),
  });
}
