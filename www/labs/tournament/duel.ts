// Two players across a table, and the record of their match.

import { chart, type MarkSpec, number, range, table } from "#kit";
import type { Move, Round } from "#types/tournament/report.ts";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { face } from "./faces.ts";

export type Seats = readonly [Seat, Seat];
interface Seat {
  key: string;
  name: string;
}

const SEATS = [0, 1] as const;
const RIBBON_LENGTH = 60;

export const token = (move: Move | undefined, slipped = false): unknown =>
  html`<span class="token ${move ?? "unplayed"} ${slipped ? "slipped" : ""}">${move}</span>`;

/** The table after the last of `rounds`. */
export function duel(seats: Seats, rounds: Round[], length: number): unknown {
  const last = rounds.at(-1);
  const player = (seat: 0 | 1): unknown =>
    html`<div class="seat">
      ${face(seats[seat].key, last && `${last.moves[seat]}${last.moves[seat === 0 ? 1 : 0]}`)}
      <span>${seats[seat].name}</span>
      <strong>${number(last?.totals[seat] ?? 0)}</strong>
    </div>`;
  const shown = (seat: 0 | 1): unknown => {
    const points = last?.points[seat];
    return html`<div class="shown">
      ${token(last?.moves[seat], last?.slipped[seat])}
      <b>${points === undefined ? nothing : `${points < 0 ? "" : "+"}${number(points)}`}</b>
    </div>`;
  };
  return html`<div class="duel">
    ${player(0)}
    <div class="felt">
      <span class="note">${last ? `Round ${rounds.length} of ${number(length)}` : "Ready"}</span>
      ${keyed(rounds.length, SEATS.map(shown))}
    </div>
    ${player(1)}
  </div>`;
}

/** Both players' moves, the first's above, with gaps for the rounds to come. A long match turns pages. */
export function ribbon(seats: Seats, rounds: Round[], length: number): unknown {
  const first = Math.max(0, Math.ceil(rounds.length / RIBBON_LENGTH) - 1) * RIBBON_LENGTH;
  const page = range(Math.min(length, RIBBON_LENGTH)).map((at) => rounds[first + at]);
  const moves = SEATS.map(
    (seat) => `${seats[seat].name}: ${page.map((round) => round?.moves[seat] ?? "").join(" ")}`,
  );
  return html`<div class="ribbon" role="img" aria-label="Moves from round ${first + 1}. ${moves.join(". ")}">
      <div>${seats.map(({ key }) => face(key))}</div>
      ${page.map((round) => html`<div>${SEATS.map((seat) => token(round?.moves[seat], round?.slipped[seat]))}</div>`)}
    </div>
    <p class="note legend">
      <span>${token("C")} cooperates: releases memory</span>
      <span>${token("D")} defects: holds it</span>
      ${rounds.some(({ slipped }) => slipped.includes(true)) ? html`<span>${token("D", true)} a slip</span>` : nothing}
    </p>`;
}

export function scoreSheet(seats: Seats, rounds: Round[]): unknown {
  const line = (seat: 0 | 1): MarkSpec => ({
    kind: "line",
    name: seats[seat].name,
    x: range(rounds.length + 1),
    y: [0, ...rounds.map(({ totals }) => totals[seat])],
    color: seat,
    dashed: seat === 1,
  });
  return [
    chart({
      title: "Running totals",
      summary: "Each player’s total after each round.",
      x: { label: "Round", ticks: "whole" },
      y: { label: "Points" },
      height: 200,
      marks: SEATS.map(line),
    }),
    table({
      title: "Rounds",
      rows: rounds,
      pageSize: 10,
      columns: [
        ["Round", (_, index) => index + 1],
        ["Moves", ({ moves }) => moves.join("")],
        ["What happened", ({ story }) => story],
        [seats[0].name, ({ totals }) => totals[0]],
        [seats[1].name, ({ totals }) => totals[1]],
      ],
    }),
  ];
}
