// The board, and pieces dragged over it. Every move is an edit, and the engine judges the result.

import { number, seriesColor } from "#kit";
import type { Judgement } from "#types/packing/report.ts";
import type { Job, Placement } from "#types/packing/scenario.ts";
import { html, nothing } from "lit";
import { jobColor } from "./drawing.ts";
import { moveButtons, onKey, type Table, toggle } from "./moves.ts";
import { jobName, sides } from "./names.ts";
import { Stage } from "./stage.ts";
import { jobsOf, type Packing, type PackingLab } from "./types.ts";

/** In CSS pixels, so that the board and the tray share a screen. */
const TALLEST = 560;
/** A pointer that strays less than this share of the board is tapping, not dragging. */
const TREMOR = 0.01;
const ORIGIN = { x: 0, y: 0 };

export function board(lab: PackingLab, packing: Packing, judgement: Judgement): unknown {
  const jobs = jobsOf(packing);
  const [length, height] = judgement.board;
  const stage = new Stage({ length, height }, jobs, packing.report.tick);
  const hand = jobs.map((_, job) => lab.scenario.hand?.[job] ?? null);
  const put: Table["put"] = (job, corner, gesture) =>
    lab.edit({ ...lab.scenario, hand: hand.with(job, corner) }, gesture);
  const chosen = Math.min(lab.state.chosen, jobs.length - 1);
  const table = { lab, stage, judgement, hand, chosen, put };
  const tap = (event: MouseEvent): void => {
    const [size, holder] = [jobs[chosen], (event.currentTarget as Element).parentElement];
    if (!size || !holder) return;
    const { x, y } = stage.pointAt(event, holder);
    put(chosen, stage.snap(chosen, { x: x - size.time / 2, y: y - size.processors / 2 }, hand));
  };
  const cell = `${(100 * stage.step.x) / length}% ${(100 * stage.step.y) / height}%`;
  const mark = (axis: "x" | "y") => (at: number) =>
    html`<span class="mark ${axis}" aria-hidden="true" .style=${stage.place({ ...ORIGIN, [axis]: at }, 0, 0)}
      ><i>${number(at)}</i></span
    >`;
  return html`<div class="easel" .style=${`max-width: ${Math.round(TALLEST * stage.aspect)}px`}>
      <p class="note">Processors ↑, time →</p>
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
        ${jobs.map((job, index) => piece(table, job, index))}
      </div>
    </div>
    ${lab.locked ? nothing : moveButtons(table, jobs)}`;
}

function piece(table: Table, job: Job, index: number): unknown {
  const { lab, stage, judgement, hand, chosen } = table;
  const { drag } = lab.state;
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
