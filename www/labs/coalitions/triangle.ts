// Every way to divide the whole among three players, with the parts that some pair would walk out on.

import { chart, exact, type MarkSpec, range, through } from "#kit";
import type { Amount, Report, Triangle } from "#types/coalitions/report.ts";
import { Geometry, HEIGHT, inside, place } from "./geometry.ts";
import { short } from "./players.ts";
import { pointOf, START, type Trial } from "./trial.ts";
import type { CoalitionsLab, Point } from "./types.ts";

const PLAYERS = range(3);
/** The most characters that a corner has room for. */
const LONGEST_PAIR = 14;

/** The point `part` of the way to one player's corner, where a second player has all that is left. */
const towards = (player: number, part: number, second: number): Point =>
  place(PLAYERS.map((at) => (at === player ? part : at === second ? 1 - part : 0)));

/** The corner in which one player has so much that the other two leave. */
function blocked(report: Report, player: number, limits: number[], leaving: boolean): MarkSpec[] {
  const limit = limits[player] ?? 1;
  if (limit >= 1) return [];
  const others = PLAYERS.filter((other) => other !== player);
  const depth = 1 - Math.max(0, limit);
  const edge = others.map((other) => towards(player, 1 - depth, other));
  const pair = others.map((other) => report.players[other]).join(" + ");
  const inset = Math.min(depth, 0.52) * 0.36;
  const [x, y] = place(PLAYERS.map((at) => (at === player ? 1 - 2 * inset : inset)));
  const caption: MarkSpec = {
    kind: "text",
    x: [x, x],
    y: [y - 0.01, y - 0.065],
    labels: [pair.length > LONGEST_PAIR ? "The others" : pair, "walk out"],
    color: leaving ? "ink" : "muted",
    size: 12,
  };
  // Deep corners overlap, and so would their captions. Nor may another corner's edge run through one.
  const isCrossed = limits.some((other, at) => at !== player && other > 0 && other < inset + 0.2);
  const hasRoom = depth > 0.3 && (depth < 0.6 || leaving) && !isCrossed;
  const common = { color: leaving ? "bad" : "muted", quiet: true } as const;
  return [
    {
      ...common,
      kind: "polygon",
      ...through([towards(player, 1, player), ...edge]),
      opacity: leaving ? 0.22 : 0.1,
    },
    { ...common, kind: "line", ...through(edge), dashed: !leaving, size: leaving ? 3 : 1.5 },
    ...(hasRoom ? [caption] : []),
  ];
}

export function triangleChart(lab: CoalitionsLab, report: Report, triangle: Triangle, trial: Trial): unknown {
  const geometry = new Geometry(report);
  const verdict = trial.verdict.value?.shares.length === 3 ? trial.verdict.value : undefined;
  const isLeaving = (player: number): boolean =>
    verdict?.walks_out.length === 2 && !verdict.walks_out.includes(player);
  const spots = (name: string, allocations: Amount[][]): MarkSpec => ({
    kind: "points",
    name,
    ...through(allocations.map((shares) => geometry.point(shares))),
    tip: (index) =>
      [name, ...PLAYERS.map((at) => `${report.players[at]}: ${exact(allocations[index]?.[at] ?? 0)}`)].join(
        "\n",
      ),
    pick: (index) => lab.show({ trial: { shares: allocations[index]?.slice(0, 2) ?? [] } }),
  });
  const core = spots("Core", triangle.core);
  const solutions: MarkSpec[] = [
    { ...core, kind: "polygon", name: undefined, color: "good", opacity: 0.4, quiet: true },
    { ...core, color: "good", shape: "square", size: triangle.core.length === 1 ? 9 : 3 },
    {
      ...spots("Shapley value", report.shapley ? [report.shapley] : []),
      color: "ink",
      hollow: true,
      size: 8,
    },
    {
      ...spots("Nucleolus", report.nucleolus ? [report.nucleolus] : []),
      color: "ink",
      shape: "diamond",
      size: 4.5,
    },
  ];
  const corners = PLAYERS.map((player) => towards(player, 1, player));
  const typed = lab.state.trial && verdict ? geometry.point(verdict.shares) : START;
  const [x, y] = pointOf(lab) ?? typed;
  const drawn = solutions.flatMap((mark) =>
    mark.x.map((_, index) => [mark.x[index] ?? 0, mark.y[index] ?? 0]),
  );
  const reach = (axis: 0 | 1, least: number, most: number) => ({
    hidden: true,
    min: Math.min(least, ...drawn.map((point) => (point[axis] ?? 0) - 0.08)),
    max: Math.max(most, ...drawn.map((point) => (point[axis] ?? 0) + 0.08)),
  });
  const lucky = report.goal === "gain" ? "gains" : "saves";
  return chart({
    title: "Every way to divide it",
    summary: `A triangle of allocations: the nearer a player’s corner, the better for that player. The core ${
      report.core_is_empty
        ? "is empty, for some pair would leave at every point"
        : "is where no pair would leave"
    }.`,
    square: true,
    height: 400,
    x: reach(0, -0.05, 1.05),
    y: reach(1, -0.17, HEIGHT + 0.17),
    marks: [
      ...PLAYERS.flatMap((player) =>
        blocked(report, player, geometry.parts(triangle.limits), isLeaving(player)),
      ),
      {
        kind: "line",
        ...through([...corners, ...corners.slice(0, 1)]),
        color: "muted",
        size: 1.5,
        quiet: true,
      },
      ...solutions.filter((mark) => mark.x.length > 0),
      // The handle covers it. It is drawn for the legend and for a saved picture.
      { kind: "points", name: "Your shares", x: [x], y: [y], color: "accent", quiet: true },
      {
        kind: "text",
        x: [0.5, 0.15, 0.85].flatMap((at) => [at, at]),
        y: [HEIGHT + 0.12, -0.06, -0.06].flatMap((at) => [at, at - 0.065]),
        labels: report.players.flatMap((name) => [short(name), `${lucky} most`]),
        color: "ink",
      },
    ],
    handles: [
      {
        label: "Your shares",
        text: verdict?.written.map((share, player) => `${report.players[player]} ${share}`).join(", "),
        x,
        y,
        along: "both",
        step: 0.01,
        move: (...point) => lab.show({ trial: { point: inside(point) } }),
      },
    ],
    click: (...point) => lab.show({ trial: { point: inside(point) } }),
  });
}
