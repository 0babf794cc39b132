// The one layout of every lab: toolbar, editor, finding, picture, details.

import { html, nothing } from "lit";
import { RotateCcw, Undo2, X } from "lucide";
import { button, iconButton, progress, whyButton } from "../kit/index.ts";
import { onKey } from "./keyboard.ts";
import type { AllotLab } from "./lab-element.ts";
import { toolbar } from "./toolbar.ts";
import type { Workbench } from "./workbench.ts";

export interface Notice {
  tone: "bad" | "note";
  lines: string[];
}

export function layout(element: AllotLab, bench: Workbench): unknown {
  const { lab, equipment } = bench;
  const { concealed } = element;
  const solved = concealed ? undefined : lab.solved;
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    if (file && !element.locked) void bench.openFile(file);
  };
  const reveal = (): void => {
    element.revealed = true;
    element.requestUpdate();
  };
  return html`<div
    class="lab ${element.hides("editor") ? "no-editor" : ""} ${concealed ? "concealed" : ""}"
    @keydown=${(event: KeyboardEvent) => onKey(event, element, bench)}
    @dragover=${(event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
    @drop=${drop}
  >
    ${element.hides("toolbar") ? nothing : toolbar(element, bench)} ${noticeView(element)}
    <div class="columns">
      <div
        ?hidden=${element.hides("result") && !concealed}
        class="result ${lab.fault || lab.solver.cancelled ? "stale" : ""}"
      >
        ${
          concealed
            ? html`<div class="card veil">
                <p>What do you expect? Decide first, then look.</p>
                ${button("Show the answer", reveal, { primary: true })}
              </div>`
            : headline(bench)
        }
        ${
          solved
            ? html`<div class="picture card">
                <h2 class="unseen">The picture</h2>
                ${guarded(() => equipment.view.picture(lab, solved))}
              </div>`
            : nothing
        }
      </div>
      ${
        element.hides("editor")
          ? nothing
          : html`<div class="editor card">
              ${element.hides("about") || concealed ? nothing : description(bench)}
              <fieldset ?disabled=${element.locked} aria-label="Scenario">
                ${guarded(() => equipment.view.editor(lab))}
              </fieldset>
              ${element.controls ? html`<p class="note no-controls">The page offers controls for “${element.controls}”, but this scenario has none of that name.</p>` : nothing}
            </div>`
      }
      ${
        solved && !element.hides("details")
          ? html`<div class="details">${guarded(() => equipment.view.details(lab, solved))}</div>`
          : nothing
      }
    </div>
    ${element.hides("toolbar") && !element.locked ? waysBack(bench) : nothing}
    <div class="status">${status(bench)}</div>
  </div>`;
}

/** With no toolbar, and perhaps no editor, a drag in the picture must still be something to take back. */
function waysBack(bench: Workbench): unknown {
  const { lab } = bench;
  if (!bench.changed && !lab.history.canUndo) return nothing;
  return html`<div class="buttons ways-back">
    ${button("Undo", () => lab.step("undo"), { icon: Undo2, disabled: !lab.history.canUndo })}
    ${button("Reset", () => void bench.reset(), { icon: RotateCcw, disabled: !bench.changed })}
  </div>`;
}

/** A view that fails must not take Undo and Save down with it, least of all on work that a reload brings back. */
function guarded(view: () => unknown): unknown {
  try {
    return view();
  } catch (error) {
    console.error(error);
    return html`<p class="fault">
      This part could not be shown. Your scenario is kept: undo, or change it.
    </p>`;
  }
}

export function noticeView(element: AllotLab): unknown {
  const { notice } = element;
  if (!notice) return nothing;
  return html`<div class="notice ${notice.tone}" role=${notice.tone === "bad" ? "alert" : nothing}>
    <div>${notice.lines.map((line) => html`<p>${line}</p>`)}</div>
    ${iconButton(X, "Dismiss", () => element.notify(undefined))}
  </div>`;
}

function description({ about, strayed }: Workbench): unknown {
  if (!about) return nothing;
  return html`<p
    class="about ${strayed ? "strayed" : ""}"
    title=${strayed ? "About the preset, before your edits" : nothing}
  >
    ${about}
  </p>`;
}

function headline({ lab }: Workbench): unknown {
  const { finding = "", figures = [] } = lab.solved?.report.headline ?? {};
  return html`<p class="finding" aria-busy=${lab.solver.running}>${finding}</p>
    <ul class="figures">
      ${figures.map(
        ({ label, value, why }) =>
          html`<li class="card">
            <span class="label">${label}</span>
            <strong class=${value.length > 16 ? "long" : ""}>${value}</strong>
            ${whyButton(label, () => lab.why(label, why))}
          </li>`,
      )}
    </ul>`;
}

/** Floats at the foot of the screen, so that nothing moves under the student's hand when it appears. */
function status({ lab }: Workbench): unknown {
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
