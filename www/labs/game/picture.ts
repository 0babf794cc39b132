import { range, row } from "#kit";
import { html } from "lit";
import { board, boardKey } from "./board.ts";
import { bestReplyChart, regionChart } from "./charts.ts";
import type { Game, GameLab } from "./types.ts";
import { explainMixes } from "./why.ts";

export function picture(lab: GameLab, game: Game): unknown {
  const [rows, columns] = game.report.strategies;
  const pure = (count: number, chosen: number): number[] =>
    range(count).map((index) => Number(index === chosen));
  const pick = (r: number, c: number): void =>
    explainMixes(lab, pure(rows.length, r), pure(columns.length, c));
  const matrix = html`<div class="stack">${board(game, { pick })}${boardKey}</div>`;
  if (game.report.best_replies) return row(matrix, bestReplyChart(lab, game));
  return columns.length <= 3 ? row(matrix, regionChart(lab, game)) : matrix;
}
