// The one layout of every lab: toolbar, editor, finding, picture, details.

import { html, nothing } from "lit";
import { RotateCcw, Undo2 } from "lucide";
import { button, whyButton } from "../kit/index.ts";
import { onKey } from "./keyboard.ts";
import type { AllotLab } from "./lab-element.ts";
import { noticeView, status } from "./messages.ts";
import { missingSections } from "./sections.ts";
import { toolbar } from "./toolbar.ts";
import type { Workbench } from "./workbench.ts";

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
  const result = html`<div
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
  </div>`;
  // A few chosen controls come first: on a phone they would otherwise be a screen away from the words that name them.
  return html`<div
    class="lab ${element.hides("editor") ? "no-editor" : ""} ${concealed ? "concealed" : ""}"
    @keydown=${(event: KeyboardEvent) => onKey(event, element, bench)}
    @dragover=${(event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
    @drop=${drop}
  >
    ${element.hides("toolbar") ? nothing : toolbar(element, bench)} ${noticeView(element)}
    <div class="columns">
      ${element.controls ? [editor(element, bench), result] : [result, editor(element, bench)]}
      ${
        solved && !element.hides("details")
          ? html`<div class="details">
              ${guarded(() => equipment.view.details(lab, solved))}${element.sections && !bench.changed ? missingSections : nothing}
            </div>`
          : nothing
      }
    </div>
    ${element.hides("toolbar") && !element.locked ? waysBack(bench) : nothing}
    <div class="status">${status(bench)}</div>
  </div>`;
}

function editor(element: AllotLab, bench: Workbench): unknown {
  if (element.hides("editor")) return nothing;
  const noneFound = html`<p class="note no-controls">
    The page offers controls for “${element.controls}”, but this scenario has none of that name.
  </p>`;
  return html`<div class="editor card">
    ${element.hides("about") || element.concealed ? nothing : description(bench)}
    <fieldset ?disabled=${element.locked} aria-label="Scenario">
      ${guarded(() => bench.equipment.view.editor(bench.lab))}
    </fieldset>
    ${element.controls ? noneFound : nothing}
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
