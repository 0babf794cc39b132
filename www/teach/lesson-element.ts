// <allot-lesson>: a lesson's steps, its live labs and its exercises, and the hand-in file at its end.

import { freshSeed } from "#engine";
import type { Block, LessonStep, LiveLab } from "#types/lessons/response.ts";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Dices, Download, Printer } from "lucide";
import { loadPresets, type Preset } from "../frame/presets.ts";
import { copyBox } from "../kit/download.ts";
import { button, download, fold, note } from "../kit/index.ts";
import { define } from "../kit/part.ts";
import { exerciseView } from "./exercise.ts";
import { Page, prose } from "./page.ts";
import { Progress } from "./progress.ts";

class AllotLesson extends Page {
  name = "";
  #progress: Progress | undefined;
  #presets: Preset[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#begin();
    addEventListener("storage", ({ key, newValue }) => {
      if (newValue && key === this.#progress?.key)
        void this.attempt(async () => this.#progress?.resume(newValue));
    });
  }

  #begin(seed?: number): Promise<void> {
    return this.attempt(async () => {
      const progress = await Progress.begin(this.name, seed);
      this.#presets = await loadPresets(progress.sheet.lesson.lab);
      this.#progress = progress;
      document.title = `${progress.sheet.lesson.title} · Allot`;
    });
  }

  #change(edit: Parameters<Progress["change"]>[0]): void {
    this.#progress?.change(edit);
    this.requestUpdate();
  }

  protected content(): unknown {
    const progress = this.#progress;
    if (!progress)
      return this.problem
        ? html`<h1>This lesson cannot be shown</h1>`
        : html`<p class="waiting">Loading the lesson…</p>`;
    const { lesson, tasks } = progress.sheet;
    const blocks = lesson.steps.flatMap((step) => step.blocks);
    const step = (each: LessonStep, at: number): unknown =>
      html`<div class="step">
        ${at > 0 ? html`<h2><span class="count">${at}</span>${each.title}</h2>` : nothing}
        ${each.blocks.map((block) => this.#block(progress, block, each, blocks))}
      </div>`;
    return keyed(
      progress.key,
      html`<h1>${lesson.title}</h1>
        <p class="on-paper">
          Name: ${progress.handIn.student || "_".repeat(40)} Seed: ${progress.handIn.seed}
        </p>
        ${lesson.steps.map(step)} ${this.#handIn(progress)}
        <p class="score" role="status">${progress.right} of ${tasks.length} solved</p>`,
    );
  }

  #block(progress: Progress, block: Block, step: LessonStep, all: Block[]): unknown {
    const { handIn, sheet } = progress;
    const predictions = all.filter((other) => "predict" in other);
    const chosen = (prediction: Block): number | undefined =>
      handIn.predictions[predictions.findIndex((other) => other === prediction)] ?? undefined;
    if ("text" in block) return prose(block.text);
    if ("explain" in block)
      return html`<div class="card explain">${fold("Explain it", () => prose(block.explain))}</div>`;
    if ("lab" in block) {
      const asked = step.blocks.slice(0, step.blocks.indexOf(block)).findLast((other) => "predict" in other);
      return this.#lab(
        sheet.lesson.lab,
        block.lab,
        all.indexOf(block),
        asked !== undefined && chosen(asked) === undefined,
      );
    }
    if ("predict" in block) {
      const place = predictions.indexOf(block);
      const option = (text: string, index: number): unknown =>
        html`<label class="tick">
          <input
            type="radio"
            name="prediction ${place}"
            .checked=${chosen(block) === index}
            @change=${() => this.#change(() => (handIn.predictions[place] = index))}
          />
          ${prose(text)}
        </label>`;
      return html`<div class="card predict" role="radiogroup" aria-label="Prediction ${place + 1}">
        <h3>Predict</h3>
        ${prose(block.predict.question)}
        <div>${block.predict.options.map(option)}</div>
      </div>`;
    }
    const index = handIn.exercises.findIndex(({ id }) => id === block.exercise.id);
    const [task, work] = [sheet.tasks[index], handIn.exercises[index]];
    if (!task || !work) return nothing;
    return exerciseView(index + 1, task, work, {
      answer: (text) => void this.attempt(() => progress.answer(index, text)),
      help: (help) => this.#change(() => (work.help = help)),
    });
  }

  #lab(lab: string, block: LiveLab, place: number, concealed: boolean): unknown {
    const preset = block.preset ? this.#presets.find(({ name }) => name === block.preset) : this.#presets[0];
    const base = block.scenario ?? (preset && (JSON.parse(preset.json) as object));
    if (!base) return html`<p class="fault">The ${lab} lab has no preset “${block.preset}”.</p>`;
    const changed = Object.keys(block.set).length > 0 ? { title: undefined, about: undefined } : {};
    // The lesson's own words take the place of the preset's, which might give the answer away.
    const hide = block.hide === "" ? "" : `toolbar about ${block.hide ?? ""}`;
    return html`<allot-lab
      id="${this.name} ${place}"
      lab=${lab}
      scenario=${JSON.stringify({ format: 1, lab, ...base, ...changed, ...block.set })}
      theme=${this.appearance.name}
      hide="${hide} ${concealed ? "answers" : ""}"
      controls=${block.controls ?? nothing}
      .sections=${block.sections ?? undefined}
    ></allot-lab>`;
  }

  #handIn(progress: Progress): unknown {
    const { handIn } = progress;
    const text = (): string => JSON.stringify(handIn);
    const resume = (event: Event): void => {
      const file = (event.target as HTMLInputElement).files?.[0];
      if (file)
        void this.attempt(async () =>
          progress.resume(await file.text()).then(() => progress.change(() => undefined)),
        );
    };
    return html`<div class="step hand-in">
      <h2>Hand it in</h2>
      <div class="card stack">
        <p>
          You have solved ${progress.right} of ${progress.sheet.tasks.length} exercises. Your numbers come
          from the seed ${handIn.seed}.
        </p>
        ${progress.kept ? nothing : html`<p class="fault">This browser cannot keep your progress here. Save the file before you leave.</p>`}
        <label class="field">
          <span>Your name</span>
          <input
            type="text"
            autocomplete="name"
            .value=${handIn.student}
            @input=${(event: Event) => this.#change(() => (handIn.student = (event.target as HTMLInputElement).value))}
          />
        </label>
        <div class="buttons">
          ${button("Save the hand-in file", (event) => download(event, `${handIn.lesson} ${handIn.student} hand-in`, "json", text()), { primary: true, icon: Download })}
          ${button("Print as a worksheet", () => print(), { icon: Printer })}
        </div>
        ${fold("More ways to keep or redo your work", () => [
          copyBox("The hand-in file as text, where downloads are blocked", text(), 3),
          html`<label class="field"
            ><span>Go on from a hand-in file</span><input type="file" @change=${resume}
          /></label>`,
          html`<label class="field">
            <span>Seed <i>Each seed keeps its own answers, so note this one to come back to it.</i></span>
            <input
              type="text"
              .value=${String(handIn.seed)}
              @change=${(event: Event) => void this.#begin(Number((event.target as HTMLInputElement).value))}
            />
          </label>`,
          html`<div class="buttons">
            ${button("Practise on new numbers", () => void this.#begin(freshSeed()), { icon: Dices })}
          </div>`,
        ])}
        ${note("The file holds your name, your numbers and your answers. It is not sent anywhere.")}
      </div>
    </div>`;
  }
}

define("allot-lesson", AllotLesson);

export const lessonElement = (name: string): AllotLesson => Object.assign(new AllotLesson(), { name });
