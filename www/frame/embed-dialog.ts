import { html, nothing } from "lit";
import { Download } from "lucide";
import { faultOf } from "../engine/types.ts";
import { copyBox } from "../kit/download.ts";
import {
  button,
  checkbox,
  checklist,
  download,
  foldedGroup,
  local,
  note,
  row,
  segmented,
} from "../kit/index.ts";
import { textBox } from "../kit/inputs.ts";
import type { Handle } from "./dialogs.ts";
import { home } from "./home.ts";
import { toFragment } from "./link.ts";
import { elementSnippet, type Embedding, frameSnippet, offlinePage } from "./snippets.ts";
import type { Workbench } from "./workbench.ts";

const PARTS = [
  { value: "toolbar", label: "The toolbar" },
  { value: "editor", label: "The editor" },
  { value: "details", label: "The details" },
  { value: "answers", label: "Answers, until asked" },
];
const THEMES = [
  { value: "", label: "The reader’s" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

export async function embedDialog({ lab, equipment }: Workbench, dialog: Handle): Promise<() => unknown> {
  let { json, scenario } = lab;
  let fragment = await toFragment(json);
  const fields = [...lab.controlled].filter(Boolean).map((value) => ({ value, label: value }));
  const chosen = {
    hide: [] as string[],
    controls: [] as string[],
    locked: false,
    theme: "",
    folder: home.folder?.href ?? "",
    problem: "",
  };
  const choice = <Key extends keyof typeof chosen>(key: Key) =>
    local(chosen[key], (value) => {
      chosen[key] = value;
      dialog.refresh();
    });

  const reword = async (words: { title?: string; about?: string }): Promise<void> => {
    const reworded = (scenario = { ...scenario, ...words });
    json = JSON.stringify(reworded);
    const packed = await toFragment(json);
    if (reworded === scenario) fragment = packed;
    dialog.refresh();
  };

  const save = async (embedding: Embedding, { target }: Event): Promise<void> => {
    try {
      download({ target }, `allot ${embedding.title}`, "html", offlinePage(embedding, await home.script()));
    } catch (error) {
      choice("problem").set(`The file could not be made. ${faultOf(error).message}`);
    }
  };

  return () => {
    const hide = chosen.hide.join(",");
    const controls = chosen.controls.join(" ");
    const options = Object.entries({ hide, controls, theme: chosen.theme }).filter(([, value]) => value);
    if (chosen.locked) options.push(["locked", ""]);
    const embedding = { lab: equipment.name, title: scenario.title ?? "Allot", json, options };
    const folder = chosen.folder.trim().replace(/([^/])$/, "$1/");
    const isLocal = !home.folder || /^(localhost|127\.0\.0\.1|\[::1\]|)$/.test(home.folder.hostname);
    return [
      row(
        html`<div class="stack">
          ${textBox("Title", scenario.title ?? "", { input: (text) => void reword({ title: text || undefined }) })}
          ${textBox("What to tell the reader", scenario.about ?? "", { input: (text) => void reword({ about: text || undefined }) })}
          ${checklist(choice("hide"), { label: "Hide", choices: PARTS })}
          ${checkbox(choice("locked"), { label: "Lock the inputs" })}
          ${foldedGroup("Offer only some controls", checklist(choice("controls"), { label: "Fields that get controls", choices: fields }))}
          ${segmented(choice("theme"), { label: "Theme", choices: THEMES })}
          ${textBox("Where Allot is hosted", chosen.folder, { input: (text) => choice("folder").set(text) })}
          ${isLocal ? note("This copy is on your computer. Give the address where students will find it, or hand them the file.") : nothing}
          <div class="buttons">
            ${button("Download this lab", (event) => void save(embedding, event), { icon: Download })}
            ${note("One HTML file that needs no network.")}
          </div>
          ${chosen.problem ? html`<p class="fault" role="alert">${chosen.problem}</p>` : nothing}
        </div>`,
        html`<div class="stack">
          ${
            fragment
              ? copyBox(
                  "An iframe, for platforms that strip scripts",
                  frameSnippet(embedding, folder, fragment),
                  4,
                )
              : note("This scenario is too large for an iframe’s address. Use the element.")
          }
          ${copyBox("An element, for your own pages", elementSnippet(embedding, folder), 4)}
        </div>`,
      ),
      html`<h3>Preview</h3>
        <allot-lab
          id="preview"
          .scenario=${scenario}
          hide=${hide}
          controls=${controls || nothing}
          theme=${chosen.theme}
          ?locked=${chosen.locked}
        ></allot-lab>`,
    ];
  };
}
