import { chart, exact, type MarkSpec, number, percent, toNumber, through } from "#kit";
import type { Sweep } from "#types/game/answer.ts";
import type { Equilibrium, Family } from "#types/game/report.ts";
import { type Game, type GameLab, type Side, SIDES } from "./types.ts";
import { explainMixes } from "./why.ts";

/** More would hide the picture under them. */
const MOST_EQUILIBRIA_DRAWN = 2000;

function equilibriumMarks(
  lab: GameLab,
  { report }: Game,
  at: (found: Equilibrium) => (string | undefined)[],
): MarkSpec {
  const drawn = report.equilibria.slice(0, MOST_EQUILIBRIA_DRAWN);
  return {
    kind: "points",
    name: "Equilibrium",
    ...through(drawn.map((found) => at(found).map((value = "0") => toNumber(value)))),
    color: "ink",
    shape: "diamond",
    size: 6,
    tip: (index) => `Equilibrium ${index + 1}\nPayoffs ${drawn[index]?.payoffs.map(exact).join(" and ")}`,
    pick: (index) => explainMixes(lab, drawn[index]?.row ?? [], drawn[index]?.column ?? []),
  };
}

export function bestReplyChart(lab: GameLab, game: Game): unknown {
  const { players, strategies, best_replies, continua, equilibria } = game.report;
  const replies = (side: Side): MarkSpec => {
    const path = best_replies?.[side] ?? [];
    const common = { name: players[side], color: side, quiet: true };
    if (path.length === 0) return { ...common, kind: "polygon", x: [0, 1, 1, 0], y: [0, 0, 1, 1] };
    const points = side === 0 ? path.map(([other, own]) => [own, other]) : path;
    return { ...common, kind: "line", ...through(points), size: side === 0 ? 5 : 3, dashed: side === 1 };
  };
  const chances = ({ row, column }: Equilibrium): (string | undefined)[] => [row[0], column[0]];
  const ranges = continua
    .filter((continuum) => continuum.equilibria.length === 2)
    .map((continuum): MarkSpec => {
      const ends = equilibria.filter((_, index) => continuum.equilibria.includes(index));
      const points = ends.map((end) => chances(end).map((chance = "0") => toNumber(chance)));
      return { kind: "line", ...through(points), color: "ink", size: 9, opacity: 0.45, quiet: true };
    });
  const axis = (side: Side) =>
    ({ label: `${players[side]} plays ${strategies[side][0]}`, min: 0, max: 1, ticks: "percent" }) as const;
  const hundredths = (chance: number): number[] => {
    const share = Math.round(100 * Math.max(0, Math.min(1, chance)));
    return [share, 100 - share];
  };
  return chart({
    title: "Best replies",
    summary:
      "Each player’s best reply to every mix of the other’s. The equilibria are where the two lines meet.",
    x: axis(0),
    y: axis(1),
    height: 310,
    marks: [...ranges, ...SIDES.map(replies), equilibriumMarks(lab, game, chances)],
    click: (x, y) => explainMixes(lab, hundredths(x), hundredths(y)),
  });
}

export function regionChart(lab: GameLab, game: Game): unknown {
  const { players, strategies, region } = game.report;
  const cells = game.report.cells.flatMap((line, r) =>
    line.map(({ payoffs }, c) => ({ payoffs, name: `${strategies[0][r]}, ${strategies[1][c]}` })),
  );
  return chart({
    title: "What the players can reach",
    summary:
      "Every pair of payoffs that a shared coin toss can reach. On the Pareto frontier one gains only if the other loses.",
    x: { label: `Payoff of ${players[0]}` },
    y: { label: `Payoff of ${players[1]}` },
    height: 310,
    marks: [
      { kind: "polygon", ...through(region.hull), color: "muted", opacity: 0.12, size: 1, quiet: true },
      {
        kind: "line",
        name: "Pareto frontier",
        ...through(region.frontier),
        color: 2,
        size: 4,
        shape: "circle",
        quiet: true,
      },
      {
        kind: "points",
        name: "Cell",
        ...through(cells.map(({ payoffs }) => payoffs.map(toNumber))),
        color: "muted",
        hollow: true,
        tip: (index) => `${cells[index]?.name}\nPayoffs ${cells[index]?.payoffs.map(exact).join(" and ")}`,
      },
      equilibriumMarks(lab, game, ({ payoffs }) => payoffs),
    ],
  });
}

export function familyChart({ name, temptation, sucker }: Family): unknown {
  const reach = Math.max(1.5, 1.2 * Math.abs(temptation - 1), 1.2 * Math.abs(sucker));
  const [left, right] = [1 - reach, 1 + reach];
  return chart({
    title: "Four families of game",
    summary: `${name}: temptation is ${number(temptation)} and the sucker’s payoff ${number(sucker)}, where punishment is 0 and reward 1.`,
    x: { label: "Temptation (reward = 1)", min: left, max: right },
    y: { label: "Sucker’s payoff (punishment = 0)", min: -reach, max: reach },
    height: 310,
    marks: [
      {
        kind: "boxes",
        x: [left, 1, left, 1],
        x2: [1, right, 1, right],
        y: [0, 0, -reach, -reach],
        y2: [reach, reach, 0, 0],
        colors: [2, 1, 0, 6],
        opacity: 0.16,
        quiet: true,
      },
      {
        kind: "text",
        x: [-1, 1, -1, 1].map((side) => 1 + (side * reach) / 2),
        y: [1, 1, -1, -1].map((side) => side * reach * 0.9),
        labels: ["Harmony", "Chicken", "Stag hunt", "Prisoner’s dilemma"],
      },
      { kind: "points", name: "This game", x: [temptation], y: [sucker], color: "ink", size: 6 },
    ],
  });
}

export function fineChart(lab: GameLab, { report }: Game, sweep: Sweep): unknown {
  const fine = lab.fields.at("fine");
  const [now, most] = [toNumber(fine.value), sweep.fines.at(-1) ?? 1];
  return chart({
    title: "Who still takes the fined strategy, in equilibrium",
    summary: sweep.finding,
    x: { label: "Fine", min: 0, max: most },
    y: { label: "Chance of the fined strategy", min: 0, max: 1, ticks: "percent" },
    height: 230,
    marks: [
      { kind: "rules", x: [now], y: [], color: "accent" },
      ...SIDES.map((side): MarkSpec => ({
        kind: "points",
        name: report.players[side],
        x: sweep.fines,
        y: sweep.chances[side],
        color: side,
        size: side === 0 ? 4.5 : 2.2,
        hollow: side === 0,
        tip: (index) =>
          `Fine ${number(sweep.fines[index] ?? 0)}\n${report.players[side]}: ${percent(sweep.chances[side][index] ?? 0)}`,
      })),
    ],
    handles: fine.editable
      ? [{ label: "Fine", x: now, y: 0.5, along: "x", step: 0.05, move: (x) => fine.set(Math.max(0, x)) }]
      : [],
  });
}
