import {
  answered,
  button,
  type Cell,
  type Column,
  exact,
  fold,
  local,
  note,
  percent,
  playerControls,
  row,
  section,
  sectionOrFold,
  segmented,
  table,
} from "#kit";
import type { Equilibrium } from "#types/game/report.ts";
import { html, nothing } from "lit";
import { board } from "./board.ts";
import { boardChart } from "./board-chart.ts";
import { familyChart, fineChart, regionChart } from "./charts.ts";
import { type Game, type GameLab, type Side, SIDES } from "./types.ts";
import { explainMixes } from "./why.ts";

export function details(lab: GameLab, game: Game): unknown {
  const { family, best_replies, strategies } = game.report;
  const regionIsAbove = !best_replies && strategies[1].length <= 3;
  const fines = (): unknown =>
    answered(lab.answer("fines", {}), (sweep) => [
      html`<p>${sweep.finding}</p>`,
      fineChart(lab, game, sweep),
    ]);
  return [
    equilibria(lab, game),
    regionIsAbove
      ? nothing
      : section("The shape of the game", row(regionChart(lab, game), family ? familyChart(family) : nothing)),
    dominance(lab, game),
    sectionOrFold(Boolean(best_replies), "What a fine does", fines),
    fold("Try a mix of your own", () => trial(lab, game)),
    fold("The game as a picture to save", () => boardChart(game)),
  ];
}

function equilibria(lab: GameLab, { report }: Game): unknown {
  const { players, strategies, continua } = report;
  const mix = (side: Side, chances: string[]): Cell => {
    const used = chances.flatMap((chance, at) =>
      chance === "0" ? [] : [{ name: strategies[side][at], chance }],
    );
    return {
      value: used.map(({ name, chance }) => `${name} ${chance}`).join("; "),
      view: used.map(
        ({ name, chance }) =>
          html`<span class="share" title=${chance}
            >${name} ${chance === "1" ? nothing : html`<b>${exact(chance)}</b>`}</span
          > `,
      ),
    };
  };
  const fraction = (value: string): Cell => ({ value, view: exact(value) });
  const columns: Column<Equilibrium>[] = [
    ["No.", (_, index) => index + 1],
    [players[0], (found) => mix(0, found.row)],
    [players[1], (found) => mix(1, found.column)],
    ["Row gets", ({ payoffs }) => fraction(payoffs[0])],
    ["Column gets", ({ payoffs }) => fraction(payoffs[1])],
    ["Welfare", ({ welfare }) => fraction(welfare)],
  ];
  const ranges = table({
    title: "Ranges of equilibria",
    rows: continua,
    columns: [
      [
        "Its corners",
        (continuum) =>
          continuum.equilibria
            .slice(0, 50)
            .map((index) => index + 1)
            .toSorted((a, b) => a - b)
            .join(", "),
      ],
      ["All of these are equilibria too", ({ description }) => description],
    ],
  });
  return section(
    report.complete
      ? continua.length > 0
        ? "Every extreme equilibrium"
        : "Every equilibrium"
      : "Some equilibria",
    report.complete
      ? nothing
      : note("The search ran out of budget. Raise it under “More options” to look further."),
    table({
      title: "Equilibria",
      rows: report.equilibria,
      columns,
      why: (found) => explainMixes(lab, found.row, found.column),
    }),
    continua.length > 0 ? ranges : nothing,
    report.all_continua ? nothing : note(`Only the first ${continua.length} ranges are listed.`),
  );
}

function dominance(lab: GameLab, game: Game): unknown {
  const kind = lab.state.dominance;
  const steps = game.report[`${kind}_dominance`];
  const player = lab.player(`${kind} dominance`, steps.length + 1, { start: "first", rate: 0.6 });
  const ending = player.atEnd ? " Nothing more is dominated." : "";
  const opening = "Step forward to strike out the strategies that no sensible player would choose.";
  return section(
    "Dominance, step by step",
    segmented(
      local(kind, (chosen) => lab.show({ dominance: chosen })),
      {
        label: "Strike out a strategy that is",
        choices: [
          {
            value: "strict",
            label: "Always worse",
            hint: "Strict dominance. It never loses an equilibrium, whatever the order.",
          },
          {
            value: "weak",
            label: "Never better",
            hint: "Weak dominance. It can lose equilibria, and the order of strikes can matter.",
          },
        ],
      },
    ),
    steps.length === 0
      ? html`<p>No strategy is ${kind}ly dominated.</p>`
      : [
          board(game, { struck: steps.slice(0, player.step) }),
          playerControls(player, "Dominance", (steps[player.step - 1]?.reason ?? opening) + ending),
        ],
  );
}

function trial(lab: GameLab, { report }: Game): unknown {
  const weightsOf = (side: Side): number[] =>
    report.strategies[side].map((_, at) => lab.state.trial?.[side][at] ?? 5);
  const weights: [number[], number[]] = [weightsOf(0), weightsOf(1)];
  const sliders = (side: Side): unknown => {
    const total = weights[side].reduce((sum, weight) => sum + weight, 0) || 1;
    const move = (at: number, event: Event): void => {
      const moved = weights[side].with(at, (event.target as HTMLInputElement).valueAsNumber);
      lab.show({ trial: side === 0 ? [moved, weights[1]] : [weights[0], moved] });
    };
    return html`<div class="stack">
      <h3 class="side-${side}">${report.players[side]}</h3>
      ${weights[side].map(
        (weight, at) =>
          html`<label class="field">
            <span>${report.strategies[side][at]} <i>${percent(weight / total)}</i></span>
            <input
              type="range"
              min="0"
              max="12"
              aria-valuetext=${percent(weight / total)}
              .value=${String(weight)}
              @input=${(event: Event) => move(at, event)}
            />
          </label>`,
      )}
    </div>`;
  };
  const verdict = lab.answer("deviation", { row: weights[0], column: weights[1] });
  return [
    row(SIDES.map(sliders)),
    answered(verdict, ({ finding, why }) => [
      html`<p role="status">${finding}</p>`,
      html`<div class="buttons">
        ${button("Show the working", () => lab.why("Would anyone switch?", why))}
      </div>`,
    ]),
  ];
}
