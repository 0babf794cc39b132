// Policies side by side: paired differences, and every measure.

import { type Cell, chart, type Column, interval, local, note, section, select, table } from "#kit";
import type { Definition, Estimate, Report, RunResult } from "#types/cluster/report.ts";
import { html, nothing } from "lit";
import type { Cluster, ClusterLab } from "./types.ts";
import { colorOf, signed, titleOf, writer } from "./words.ts";

export function measureChoice(lab: ClusterLab, definitions: Definition[], label: string): unknown {
  return select(
    local(lab.state.measure, (measure) => lab.show({ measure })),
    {
      label,
      choices: definitions.map((definition) => ({ value: definition.measure, label: definition.label })),
    },
  );
}

export function comparison(lab: ClusterLab, { report }: Cluster): unknown {
  const { results, definitions, replications, is_random } = report;
  const chosen = definitions.find(({ measure }) => measure === lab.state.measure);
  const rows = definitions.filter(({ measure }) => results.some((result) => result[measure].mean !== 0));
  const column = (result: RunResult): Column<Definition> => [
    result.label,
    (definition) => figure(result, definition),
  ];
  const chance = !is_random
    ? "Nothing here is random, so the figures are exact."
    : replications === 1
      ? "One workload gives no intervals. Ask for more under “More options”."
      : `Every run met the same ${replications} random workloads, and each ± is a 95% interval.`;
  const under = ` Under a figure is its paired difference from ${results[0]?.label}: ✓ is clearly better, and ✗ clearly worse.`;
  return section(
    "Side by side",
    results.length > 1 && chosen
      ? [measureChoice(lab, definitions, "Measure to compare"), differences(report, chosen)]
      : nothing,
    note(`${chance}${results.length > 1 ? under : ""} Measures that are 0 throughout are left out.`),
    html`<div class="measures">
      ${table<Definition>({
        title: "Measures",
        rows,
        columns: [["Measure", titleOf], ...results.map(column)],
        why: ({ label, why }) => lab.why(label, why),
        pageSize: definitions.length,
      })}
    </div>`,
  );
}

function figure(result: RunResult, { measure, unit, better }: Definition): Cell {
  const [own, gap] = [result[measure], result.difference[measure]];
  const write = (value: number): string => writer(unit)(value < 1000 ? Number(value.toPrecision(3)) : value);
  const isClear = (gap.low > 0 || gap.high < 0) && better !== "neither";
  const verdict = !isClear ? "" : gap.mean < 0 === (better === "lower") ? "better" : "worse";
  const mark = html`<span role="img" aria-label=${verdict}>${verdict === "better" ? "✓" : "✗"}</span> `;
  const difference = html`<small class=${verdict}
    >${isClear ? mark : nothing}${signed(interval(gap, write))}</small
  >`;
  const shows = write(Math.abs(gap.mean)) !== write(0);
  return { value: own.mean, view: html`${interval(own, write)}${shows ? difference : nothing}` };
}

function differences({ results }: Report, definition: Definition): unknown {
  const [first, ...rest] = results;
  const write = writer(definition.unit);
  const gaps: Estimate[] = rest.map(({ difference }) => difference[definition.measure]);
  const places = { y: rest.map((_, place) => place), x: gaps.map(({ mean }) => mean) };
  const tip = (place: number): string =>
    `${rest[place]?.label}: ${gaps[place] ? signed(interval(gaps[place], write)) : ""}`;
  const ends = [0, ...gaps.flatMap(({ low, high }) => [low, high])];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const margin = 0.15 * (most - least) || 1;
  const hint =
    definition.better === "neither" ? "" : `; ${definition.better === "lower" ? "left" : "right"} is better`;
  return chart({
    title: `Paired differences from ${first?.label}`,
    summary: rest.map((_, place) => tip(place)).join("; "),
    x: {
      label: titleOf(definition) + hint,
      min: least - margin,
      max: most + margin,
      ticks: definition.unit === "share" ? "percent" : "plain",
    },
    y: { categories: rest.map(({ label }) => label) },
    height: 70 + 28 * rest.length,
    marks: [
      { kind: "rules", x: [0], y: [], color: "muted" },
      { kind: "bars", ...places, colors: rest.map(colorOf), size: 0.6, tip },
      {
        kind: "segments",
        y: places.y,
        y2: places.y,
        x: gaps.map(({ low }) => low),
        x2: gaps.map(({ high }) => high),
        color: "ink",
        quiet: true,
      },
      { kind: "points", ...places, color: "ink", size: 3, quiet: true },
    ],
  });
}
