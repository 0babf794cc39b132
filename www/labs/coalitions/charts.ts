import {
  chart,
  exact,
  exactWithDecimal,
  interval,
  type MarkSpec,
  number,
  percent,
  range,
  toNumber,
} from "#kit";
import type { Convergence } from "#types/coalitions/answer.ts";
import type { Amount, Report, Split } from "#types/coalitions/report.ts";
import type { CoalitionsLab, Solution } from "./types.ts";

/** With more players than this, the bars stand upright and lose their labels. */
const MOST_LYING = 16;

export function explainPlayer(lab: CoalitionsLab, { players }: Report, player: number): void {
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
    height: isLying ? Math.max(report.triangle ? 220 : 320, 80 + 34 * players.length) : 340,
    marks,
  });
}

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
  const plans = ["Whole", "Equally", "By speed"].map((plan, at) => `${plan}: ${number(times[at] ?? 0)} s`);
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

export function convergenceChart(
  { player, orders, estimates }: Convergence,
  truth: Amount | undefined,
): unknown {
  const last = estimates.at(-1);
  const exactly: MarkSpec[] =
    truth === undefined
      ? []
      : [{ kind: "rules", name: "Exact value", x: [], y: [toNumber(truth)], color: "ink", dashed: true }];
  return chart({
    title: `The estimate for ${player}`,
    summary: `The estimate wanders at first, and ends at ${last ? interval(last) : "nothing"}.`,
    x: { label: "Orders drawn", ticks: "log" },
    y: { label: "Shapley value" },
    marks: [
      {
        kind: "band",
        name: "95% interval",
        x: orders,
        y: estimates.map(({ high }) => high),
        y2: estimates.map(({ low }) => low),
        color: "accent",
        quiet: true,
      },
      {
        kind: "line",
        name: "Estimate",
        x: orders,
        y: estimates.map(({ mean }) => mean),
        color: "accent",
        tip: (index) =>
          `After ${number(orders[index] ?? 0)} orders\n${interval(estimates[index] ?? { mean: 0, high: 0 })}`,
      },
      ...exactly,
    ],
  });
}
