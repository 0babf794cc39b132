// What each player gets by each solution, as a chart and as a table.

import {
  type Cell,
  chart,
  type Column,
  exact,
  exactWithDecimal,
  interval,
  type MarkSpec,
  percent,
  range,
  swatch,
  table,
  toNumber,
} from "#kit";
import type { Amount, Report } from "#types/coalitions/report.ts";
import { html } from "lit";
import type { CoalitionsLab, Solution } from "./types.ts";

/** With more players than this, the bars stand upright and lose their labels. */
const MOST_LYING = 16;

function explainPlayer(lab: CoalitionsLab, { players }: Report, player: number): void {
  lab.why(`What ${players[player]} adds`, lab.ask("working", { player }));
}

interface Rival extends Pick<MarkSpec, "shape" | "hollow"> {
  name: string;
  values: Amount[] | null | undefined;
}

/** Each player's Shapley value as a bar, between the two measures most worth comparing it with. */
export function sharesChart(lab: CoalitionsLab, { report, scenario }: Solution): unknown {
  const { players, shapley, sampled_shapley: sampled } = report;
  const [isVote, isLying] = [scenario.game.kind === "voting", players.length <= MOST_LYING];
  const rivals: Rival[] = isVote
    ? [
        { name: "Share of the votes", values: report.vote_shares, hollow: true },
        { name: "Banzhaf value", values: report.banzhaf, shape: "triangle" },
      ]
    : [
        { name: "Alone", values: report.alone, hollow: true },
        { name: "Nucleolus", values: report.nucleolus, shape: "diamond" },
      ];
  const places = range(players.length);
  const from = (shift: number, starts: number[], ends: number[]) => {
    const at = places.map((place) => place + (isLying ? shift : 0));
    return isLying ? { x: ends, y: at, x2: starts, y2: at } : { x: at, y: ends, x2: at, y2: starts };
  };
  const zeros = places.map(() => 0);
  const marks: MarkSpec[] = [];
  const means = shapley?.map(toNumber) ?? sampled?.map(({ mean }) => mean);
  if (means) {
    const written = shapley?.map(exactWithDecimal) ?? sampled?.map((estimate) => interval(estimate));
    const { x, y } = from(0, zeros, means);
    marks.push({
      kind: isLying ? "bars" : "columns",
      name: "Shapley value",
      x,
      y,
      color: "accent",
      size: isLying ? 0.38 : 0.7,
      labels: isLying ? (isVote ? means.map(percent) : shapley?.map(exact)) : [],
      tip: (player) => `${players[player]}\nShapley value ${written?.[player]}`,
      pick: (player) => explainPlayer(lab, report, player),
    });
  }
  if (sampled) {
    const ends = from(
      0,
      sampled.map(({ low }) => low),
      sampled.map(({ high }) => high),
    );
    marks.push({ kind: "segments", name: "95% interval", ...ends, color: "ink", size: 2, quiet: true });
  }
  for (const [side, { values, ...look }] of rivals.entries()) {
    if (!values || values.every((value) => toNumber(value) === 0)) continue;
    const stems = from(side === 0 ? -0.31 : 0.31, zeros, values.map(toNumber));
    const color = side === 0 ? "muted" : "ink";
    const tip = (player: number): string =>
      `${players[player]}\n${look.name}: ${exactWithDecimal(values[player] ?? 0)}`;
    if (isLying) marks.push({ kind: "segments", ...stems, color, size: 1, quiet: true });
    marks.push({ kind: "points", ...look, x: stems.x, y: stems.y, color, size: isLying ? 4 : 3, tip });
  }
  // Room for the label beside the longest bar.
  const most = Math.max(...marks.flatMap((mark) => mark.x));
  const label = isVote
    ? "Power"
    : report.split
      ? "Partitions a second"
      : report.goal === "gain"
        ? "Gets"
        : "Pays";
  const [amounts, names] = [{ label, ticks: isVote ? "percent" : "plain" } as const, { categories: players }];
  return chart({
    title: isVote ? "Votes and power" : `What each player ${report.goal === "gain" ? "gets" : "pays"}`,
    summary: report.headline.finding,
    x: isLying ? { ...amounts, max: most > 0 ? 1.14 * most : undefined } : names,
    y: isLying ? names : amounts,
    height: isLying
      ? Math.max(report.triangle || players.length < 3 ? 220 : 320, 80 + 34 * players.length)
      : 340,
    marks,
  });
}

const amount = (value: Amount = 0): Cell => ({ value, view: exactWithDecimal(value) });

export const nameColumn = ({ players }: Report, heading: string): Column<number> => [
  heading,
  (player) => ({
    value: players[player],
    view: html`<span class="named">${swatch(player)}${players[player]}</span>`,
  }),
];

export function sharesTable(lab: CoalitionsLab, report: Report): unknown {
  const column = <Value>(heading: string, list: Value[] | null | undefined, cell: (value: Value) => Cell) =>
    list ? [[heading, (player) => cell(list[player] as Value)] satisfies Column<number>] : [];
  return table({
    title: "Shares",
    rows: range(report.players.length),
    columns: [
      nameColumn(report, "Player"),
      ...(report.vote_shares
        ? column("Votes", report.vote_shares, (value) => ({ value, view: percent(value) }))
        : column("Alone", report.alone, amount)),
      ...column("Shapley value", report.shapley, amount),
      ...column("Shapley value", report.sampled_shapley, (value) => ({
        value: value.mean,
        view: interval(value),
      })),
      ...column("Nucleolus", report.nucleolus, amount),
      ...column("In the least core", report.nucleolus ? null : report.least_core?.shares, amount),
      ...column("Banzhaf, scaled to 1", report.banzhaf, amount),
    ],
    why: (player) => explainPlayer(lab, report, player),
  });
}
