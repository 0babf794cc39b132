// The plan finder: the scores, and the table behind them.

import { badge, type Cell, chart, type Column, type MarkSpec, number, row, table } from "#kit";
import type { Outcome, Ranked } from "#types/batch/report.ts";
import { chosenOf, explainScore } from "./focus.ts";
import { CRITERIA } from "./names.ts";
import { paretoChart } from "./pareto.ts";
import type { Batch, BatchLab } from "./types.ts";

const placed = ({ place, plan }: Ranked): string => `${place}.\u00a0${plan.name}`;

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
      pick: (index) => explainScore(lab, ranking[index]),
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
    why: (ranked) => explainScore(lab, ranked),
  });
}
