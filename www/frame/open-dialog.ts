import { html, nothing } from "lit";
import { encoded } from "../engine/bytes.ts";
import { button } from "../kit/index.ts";
import { filePicker } from "../kit/inputs.ts";
import type { Handle } from "./dialogs.ts";
import { listWork, readWork, type Work } from "./storage.ts";
import type { Workbench } from "./workbench.ts";

export async function openDialog(bench: Workbench, dialog: Handle): Promise<() => unknown> {
  const { data } = bench.equipment.view;
  const earlier = (await listWork(bench.equipment.name)).filter(({ edited }) => edited);
  let problem: string | undefined;

  const read = async (): Promise<void> => {
    problem = await bench.open(encoded(bench.pasted));
    if (problem) return dialog.refresh();
    bench.pasted = "";
    dialog.close();
  };
  const choose = ([file]: File[]): void => {
    dialog.close();
    if (file) void bench.openFile(file);
  };
  const entry = (work: Work): unknown => {
    const when = new Date(work.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const resume = async (): Promise<void> => {
      const json = await readWork(work.id);
      // Work left with a fault in it comes back as it is, to be put right.
      if (json !== undefined && (await bench.open(encoded(json)))) bench.load(json, true);
      dialog.close();
    };
    return html`<li>
      <button type="button" @click=${() => void resume()}>
        <b>${work.title}</b> <span class="muted">${when}</span> <small>${work.finding}</small>
      </button>
    </li>`;
  };

  return () =>
    html`<p>Open a saved scenario, or drop one on the lab. ${data?.hint}</p>
      ${filePicker("From a file", choose)}
      <label class="field">
        <span>Or paste it</span>
        <textarea
          rows="6"
          spellcheck="false"
          placeholder=${data?.example ?? ""}
          .value=${bench.pasted}
          @input=${(event: Event) => (bench.pasted = (event.target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      ${problem ? html`<p class="fault" role="alert">${problem}</p>` : nothing}
      <div class="buttons">${button("Read the pasted text", () => void read(), { primary: true })}</div>
      ${
        earlier.length === 0
          ? nothing
          : html`<h3>Your earlier work in this browser</h3>
              <ul class="earlier">
                ${earlier.map(entry)}
              </ul>`
      }`;
}
