// What a lab has to say besides its results: notices, faults, progress, and the words for a screen reader.

import { html, nothing } from "lit";
import { X } from "lucide";
import { button, iconButton, progress } from "../kit/index.ts";
import type { AllotLab } from "./lab-element.ts";
import type { Workbench } from "./workbench.ts";

export interface Notice {
  tone: "bad" | "note";
  lines: string[];
}

export function noticeView(element: AllotLab): unknown {
  const { notice } = element;
  if (!notice) return nothing;
  return html`<div class="notice ${notice.tone}" role=${notice.tone === "bad" ? "alert" : nothing}>
    <div>${notice.lines.map((line) => html`<p>${line}</p>`)}</div>
    ${iconButton(X, "Dismiss", () => element.notify(undefined))}
  </div>`;
}

/** Floats at the foot of the screen, so that nothing moves under the student's hand when it appears. */
export function status({ lab }: Workbench): unknown {
  const { fault, solver } = lab;
  if (solver.running && !(fault && solver.done === undefined)) {
    return html`<div class="toast late">${progress(solver.done, () => solver.cancel())}</div>`;
  }
  if (fault) {
    const back = ({ target, detail }: Event & { detail?: number }): void => {
      // The keyboard goes back to the field, which may be far from this button.
      const field = (target as Element).closest(".lab")?.querySelector<HTMLElement>('[aria-invalid="true"]');
      if (detail === 0) field?.focus();
      if (lab.draft?.message) lab.type(undefined);
      else lab.step("undo");
    };
    return html`<div class="toast bad" role="alert">
      <p>
        ${fault.path ? html`<code>${fault.path}</code>` : nothing} ${fault.message}
        ${lab.solved ? html`<span class="muted">The last good result is shown.</span>` : nothing}
      </p>
      ${lab.history.canUndo || lab.draft ? button("Take it back", back) : nothing}
    </div>`;
  }
  if (!solver.cancelled) return nothing;
  return html`<div class="toast" role="alert">
    <p>Cancelled. What is shown is not the finished result for these inputs.</p>
    ${button("Run again", () => lab.solve())}
  </div>`;
}

/** What a screen reader is told of. Faults are alerts, and speak for themselves. */
export function spoken({ notice, concealed }: AllotLab, { lab }: Workbench): string[] {
  const notes = notice?.tone === "note" ? notice.lines : [];
  if (concealed || !lab.solved) return notes;
  if (lab.solver.running) return [...notes, "Working…"];
  const { finding, figures } = lab.solved.report.headline;
  return [...notes, finding, ...figures.map(({ label, value }) => `${label}: ${value}.`)];
}
