// Pieces moved by pointer or keyboard. Every move is an edit, and the engine judges the result.

import { number, seriesColor } from "#kit";
import type { Judgement } from "#types/packing/report.ts";
import type { Job, Placement } from "#types/packing/scenario.ts";
import { html, nothing } from "lit";
import { jobColor } from "./drawing.ts";
import { jobName, sides } from "./names.ts";
import { Stage } from "./stage.ts";
import { jobsOf, type Packing, type PackingLab } from "./types.ts";

/** In CSS pixels, so that the board and the tray share a screen. */
const TALLEST = 560;
/** A pointer that strays less than this share of the board is tapping, not dragging. */
const TREMOR = 0.01;
const ARROWS: Record<string, ["x" | "y", number]> = {
  ArrowLeft: ["x", -1],
  ArrowRight: ["x", 1],
  ArrowUp: ["y", 1],
  ArrowDown: ["y", -1],
};
const ORIGIN = { x: 0, y: 0 };

interface Table {
  lab: PackingLab;
  stage: Stage;
  judgement: Judgement;
  hand: (Placement | null)[];
  put(job: number, corner: Placement | null, gesture?: string): void;
}

export function board(lab: PackingLab, packing: Packing, judgement: Judgement): unknown {
  const jobs = jobsOf(packing);
  const [length, height] = judgement.board;
  const stage = new Stage({ length, height }, jobs, packing.report.tick);
  const hand = jobs.map((_, job) => lab.scenario.hand?.[job] ?? null);
  const put: Table["put"] = (job, corner, gesture) =>
    lab.edit({ ...lab.scenario, hand: hand.with(job, corner) }, gesture);
  const tap = (event: MouseEvent): void => {
    const [job, holder] = [lab.state.chosen ?? -1, (event.currentTarget as Element).parentElement];
    const size = jobs[job];
    if (!size || !holder) return;
    const { x, y } = stage.pointAt(event, holder);
    put(job, stage.snap(job, { x: x - size.time / 2, y: y - size.processors / 2 }, hand));
  };
  const cell = `${(100 * stage.step.x) / length}% ${(100 * stage.step.y) / height}%`;
  const mark = (axis: "x" | "y") => (at: number) =>
    html`<span class="mark ${axis}" aria-hidden="true" .style=${stage.place({ ...ORIGIN, [axis]: at }, 0, 0)}
      ><i>${number(at)}</i></span
    >`;
  return html`<div class="easel" .style=${`max-width: ${Math.round(TALLEST * stage.aspect)}px`}>
    <p class="note">Processors ↑ Time →</p>
    <div class="stage" role="group" aria-label="Board and tray" .style=${`aspect-ratio: ${stage.aspect}`}>
      <div
        class="grid ${packing.scenario.processors === height ? "limited" : ""}"
        .style=${`${stage.place(ORIGIN, length, height)}; background-size: ${cell}`}
        @click=${tap}
      ></div>
      ${stage.marks("x").map(mark("x"))} ${stage.marks("y").map(mark("y"))}
      ${
        judgement.length > 0
          ? html`<div
              class="enclosure"
              .style=${stage.place(ORIGIN, judgement.length, judgement.height)}
            ></div>`
          : nothing
      }
      ${jobs.map((job, index) => piece({ lab, stage, judgement, hand, put }, job, index))}
    </div>
  </div>`;
}

function piece(table: Table, job: Job, index: number): unknown {
  const { lab, stage, judgement, hand } = table;
  const { drag, chosen } = lab.state;
  const [corner, dragged] = [hand[index], drag?.job === index ? drag.at : undefined];
  const resting = corner ?? stage.slots[index] ?? ORIGIN;
  const isAtFault = judgement.at_fault.includes(index);
  const where = corner ? `at time ${number(corner.x)}, height ${number(corner.y)}` : "in the tray";
  const states = [dragged ? "dragged" : "", isAtFault ? "at-fault" : "", chosen === index ? "chosen" : ""];
  const onPointer = (event: PointerEvent): void => follow(table, job, index, resting, event);
  return html`<button
    type="button"
    class="piece ${states.join(" ")}"
    aria-label="${jobName(job, index)}, ${where}${isAtFault ? ", at fault" : ""}"
    title=${jobName(job, index)}
    .style=${`${stage.place(dragged ?? resting, job.time, job.processors)}; --color: ${seriesColor(jobColor(index))}`}
    @pointerdown=${onPointer}
    @pointermove=${onPointer}
    @pointerup=${onPointer}
    @pointercancel=${() => lab.show({ drag: undefined })}
    @focus=${() => lab.show({ chosen: index })}
    @click=${({ detail }: MouseEvent) => detail === 0 && toggle(table, index)}
    @keydown=${(event: KeyboardEvent) => onKey(table, index, event)}
  >
    <span aria-hidden="true"><b>${index + 1}</b><small>${sides(job.time, job.processors)}</small></span>
  </button>`;
}

function follow(table: Table, job: Job, index: number, resting: Placement, event: PointerEvent): void {
  const { lab, stage, hand } = table;
  const [element, { drag }] = [event.currentTarget as HTMLElement, lab.state];
  const point = stage.pointAt(event, element.parentElement ?? element);
  if (event.type === "pointerdown") {
    if (event.button !== 0 || lab.locked) return;
    element.setPointerCapture(event.pointerId);
    const grip = { x: point.x - resting.x, y: point.y - resting.y };
    return lab.show({ chosen: index, drag: { job: index, grip } });
  }
  if (drag?.job !== index) return;
  const wanted = { x: point.x - drag.grip.x, y: point.y - drag.grip.y };
  const strayed = Math.hypot(wanted.x - resting.x, (wanted.y - resting.y) * stage.stretch);
  const isMoving = drag.at !== undefined || strayed > TREMOR * stage.board.length;
  const landing = wanted.y + job.processors / 2 < 0 ? null : stage.snap(index, wanted, hand);
  if (event.type === "pointerup") {
    lab.show({ drag: undefined });
    if (isMoving) table.put(index, landing);
  } else if (isMoving) {
    const x = Math.max(0, Math.min(wanted.x, stage.board.length - job.time));
    lab.show({ drag: { ...drag, at: landing ?? { x, y: Math.max(wanted.y, -stage.depth) } } });
  }
}

/** Brings a piece from the tray to the right of the others, or sends it back. */
function toggle(table: Table, index: number): void {
  const { stage, hand, judgement } = table;
  table.put(index, hand[index] ? null : stage.snap(index, { x: judgement.length, y: 0 }, hand));
}

function onKey(table: Table, index: number, event: KeyboardEvent): void {
  const [corner, arrow] = [table.hand[index], ARROWS[event.key]];
  if (arrow && corner) {
    const steps = arrow[1] * (event.shiftKey ? 10 : 1);
    table.put(index, table.stage.nudge(index, corner, arrow[0], steps, table.hand), `piece ${index}`);
  } else if (arrow || (corner && ["Delete", "Backspace"].includes(event.key))) toggle(table, index);
  else return;
  event.preventDefault();
}
