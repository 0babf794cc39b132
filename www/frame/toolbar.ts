import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Code, Download, FolderOpen, Link, Redo2, RotateCcw, Undo2 } from "lucide";
import { button, download, iconButton } from "../kit/index.ts";
import type { AllotLab } from "./lab-element.ts";
import type { Workbench } from "./workbench.ts";

export function toolbar(element: AllotLab, bench: Workbench): unknown {
  const { lab, equipment } = bench;
  const { dialogs } = element;
  const save = (event: Event): void => {
    const text = lab.json.length < 100_000 ? JSON.stringify(lab.scenario, null, 2) : lab.json;
    download(event, `${equipment.name} ${lab.scenario.title ?? "scenario"}`, "json", text);
    bench.saved();
  };
  // A scenario with a fault might not open again, so it stays here until it is put right.
  const sending = { quiet: true, disabled: Boolean(lab.solver.fault?.path) };
  const editing = html`${presetMenu(bench)}
    <div class="buttons">
      ${iconButton(Undo2, "Undo", () => lab.step("undo"), { disabled: !lab.history.canUndo })}
      ${iconButton(Redo2, "Redo", () => lab.step("redo"), { disabled: !lab.history.canRedo })}
      ${iconButton(RotateCcw, "Reset", () => void bench.reset())}
    </div>`;
  return html`<div class="toolbar">
    ${element.locked ? html`<strong>${lab.scenario.title}</strong>` : editing}
    <div class="buttons files">
      ${element.locked ? nothing : button("Open", () => void dialogs.open(bench), { icon: FolderOpen, quiet: true })}
      ${button("Save", save, { icon: Download, ...sending })}
      ${button("Share", () => void dialogs.share(bench), { icon: Link, ...sending })}
      ${button("Embed", () => void dialogs.embed(bench), { icon: Code, ...sending })}
    </div>
  </div>`;
}

function presetMenu(bench: Workbench): unknown {
  const { presets } = bench.equipment;
  const shown = bench.strayed ? undefined : bench.preset;
  const own = `${bench.lab.scenario.title ?? "Your own scenario"}${bench.strayed ? " (edited)" : ""}`;
  const choose = (event: Event): void => {
    const preset = presets.find(({ name }) => name === (event.target as HTMLSelectElement).value);
    if (preset) void bench.openPreset(preset);
  };
  return html`<select class="presets" aria-label="Preset" @change=${choose}>
    <option value="" ?hidden=${shown !== undefined} .selected=${live(!shown)}>${own}</option>
    ${presets.map(
      (preset) =>
        html`<option value=${preset.name} .selected=${live(preset === shown)}>${preset.title}</option>`,
    )}
  </select>`;
}
