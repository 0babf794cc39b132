// The solved matrix: best replies underlined, equilibria framed, dominated strategies struck out.

import { exact, range } from "#kit";
import type { Cell, Elimination } from "#types/game/report.ts";
import { html, nothing } from "lit";
import { type Game, type Side, SIDES } from "./types.ts";

/** A row with more does not fit a phone in large type. */
const MOST_DIGITS = 15;

interface Options {
  /** Strategies to strike out; the last is the one just dropped. */
  struck?: Elimination[];
  pick?: (row: number, column: number) => void;
}

export function board({ report, scenario }: Game, { struck, pick }: Options): unknown {
  const { players, strategies, cells } = report;
  const isStruck = (side: Side, index: number): boolean =>
    struck?.some(({ player, strategy }) => player === side && strategy === index) ?? false;
  const heading = (side: Side, index: number): unknown =>
    html`<th scope=${side === 0 ? "row" : "col"} class="side-${side}">
      ${isStruck(side, index) ? html`<del>${strategies[side][index]}</del><span class="unseen">, struck out</span>` : strategies[side][index]}
    </th>`;
  const cell = (content: Cell, r: number, c: number): unknown =>
    pick
      ? html`<button
          type="button"
          class="cell ${content.equilibrium ? "stable" : ""}"
          @click=${() => pick(r, c)}
        >
          ${payoffs(content, players, true)} ${marks(content)}
        </button>`
      : html`<div class="cell ${isStruck(0, r) || isStruck(1, c) ? "struck" : ""}">
          ${payoffs(content, players, false)}
        </div>`;
  const isSmall = strategies.every((names) => names.length <= 3);
  // By the payoffs before any fine, so that the board holds still while the fine is dragged.
  const isWordy = scenario.row.some(
    (line, r) => line.concat(scenario.column[r] ?? []).join("").length > MOST_DIGITS,
  );
  const size = strategies[1].length > 3 || isWordy ? "broad" : pick && isSmall ? "roomy" : "";
  return html`<div
    class="scroller"
    tabindex="0"
    role="group"
    aria-label=${pick ? "The game" : "What is left of the game"}
  >
    <table class="board ${size}" .style=${`--rows: ${Math.max(2, cells.length)}`}>
      <caption>
        <span class="side-0">${players[0]}</span>
        picks a row,
        <span class="side-1">${players[1]}</span>
        a column
      </caption>
      <tr>
        <td></td>
        ${range(strategies[1].length).map((c) => heading(1, c))}
      </tr>
      ${cells.map(
        (line, r) =>
          html`<tr>
            ${heading(0, r)}${line.map((content, c) => html`<td>${cell(content, r, c)}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}

const payoffs = (cell: Cell, players: string[], underline: boolean): unknown =>
  html`<span class="numbers"
    >${SIDES.map((side) => {
      const best = underline && cell.best_reply[side];
      return html`<span class="side-${side} ${best ? "best" : ""}"
        ><span class="unseen">${players[side]} gets </span>${exact(cell.payoffs[side])}<span class="unseen"
          >${best ? "by a best reply." : "."}</span
        ></span
      > `;
    })}</span
  >`;

const marks = ({ equilibrium, pareto_optimal }: Cell): unknown => [
  equilibrium ? html`<span class="tag">Equilibrium</span>` : nothing,
  pareto_optimal ? html`<span class="star" role="img" aria-label="Pareto optimal">★</span>` : nothing,
];

export const boardKey = html`<p class="note key">
  <span><u>Underlined</u>: a best reply</span><span>Framed: an equilibrium</span><span>★ Pareto optimal</span>
  <span>Click a cell to test it.</span>
</p>`;
