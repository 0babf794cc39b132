// Moving a piece without dragging it: by keys, or by the buttons under the board.

import { button, iconButton, local, select } from "#kit";
import type { Judgement } from "#types/packing/report.ts";
import type { Job, Placement } from "#types/packing/scenario.ts";
import { html } from "lit";
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Eraser } from "lucide";
import { jobName } from "./names.ts";
import type { Stage } from "./stage.ts";
import type { PackingLab } from "./types.ts";

const WAYS = [
  { way: "Left", icon: ArrowLeft, axis: "x", sign: -1 },
  { way: "Down", icon: ArrowDown, axis: "y", sign: -1 },
  { way: "Up", icon: ArrowUp, axis: "y", sign: 1 },
  { way: "Right", icon: ArrowRight, axis: "x", sign: 1 },
] as const;

export interface Table {
  lab: PackingLab;
  stage: Stage;
  judgement: Judgement;
  hand: (Placement | null)[];
  /** The piece that a tap on the board, or a button, moves. */
  chosen: number;
  put(job: number, corner: Placement | null, gesture?: string): void;
}

/** Brings a piece from the tray to the right of the others, or sends it back. */
export function toggle(table: Table, index: number): void {
  const { stage, hand, judgement } = table;
  table.put(index, hand[index] ? null : stage.snap(index, { x: judgement.length, y: 0 }, hand));
}

function nudge(table: Table, index: number, { axis, sign }: (typeof WAYS)[number], steps = 1): void {
  const corner = table.hand[index];
  if (!corner) return toggle(table, index);
  table.put(index, table.stage.nudge(index, corner, axis, sign * steps, table.hand), `piece ${index}`);
}

export function onKey(table: Table, index: number, event: KeyboardEvent): void {
  const arrow = WAYS.find(({ way }) => event.key === `Arrow${way}`);
  if (arrow) nudge(table, index, arrow, event.shiftKey ? 10 : 1);
  else if (table.hand[index] && ["Delete", "Backspace"].includes(event.key)) toggle(table, index);
  else return;
  event.preventDefault();
}

/** On a phone a piece, or a step, may be far smaller than a finger. */
export function moveButtons(table: Table, jobs: Job[]): unknown {
  const { lab, hand, chosen } = table;
  const choices = jobs.map((job, value) => ({ value, label: jobName(job, value) }));
  const arrows = WAYS.map((arrow) =>
    iconButton(arrow.icon, `Move it ${arrow.way.toLowerCase()}`, () => nudge(table, chosen, arrow), {
      disabled: !hand[chosen],
    }),
  );
  return html`<div class="buttons moves">
    ${select(
      local(chosen, (job) => lab.show({ chosen: job })),
      { label: "Piece", bare: true, choices },
    )}
    ${button(hand[chosen] ? "Take it off" : "Put it on", () => toggle(table, chosen))}
    <span>${arrows}</span>
    ${button("Clear the board", () => lab.fields.at("hand").set([]), { icon: Eraser })}
  </div>`;
}
