// <allot-lesson>: a lesson's steps, its live labs and its exercises, and the hand-in file at its end.

import type { Block, LessonStep, LiveLab } from "#types/lessons/response.ts";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { faultOf } from "../engine/types.ts";
import { LeavingGuard, recall } from "../frame/memory.ts";
import { loadPresets, type Preset } from "../frame/presets.ts";
import { fold } from "../kit/index.ts";
import { define } from "../kit/part.ts";
import { exerciseView } from "./exercise.ts";
import { type Actions, handInView, otherSeeds, unkept } from "./hand-in.ts";
import { scenarioOf } from "./live-lab.ts";
import { Page, prose } from "./page.ts";
import { Progress } from "./progress.ts";

class AllotLesson extends Page {
  name = "";
  #progress: Progress | undefined;
  #presets: Preset[] = [];

  readonly #guard = new LeavingGuard();
  readonly #actions: Actions = {
    attempt: (work) => void this.attempt(work),
    begin: (seed) => void this.#begin(seed),
    saved: () => this.#guard.set(false),
  };

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#begin();
    addEventListener("storage", ({ key }) =>
      key === this.#progress?.key ? this.#catchUp() : this.requestUpdate(),
    );
    // A page that Back brings out of the browser's cache has missed what other tabs did meanwhile.
    addEventListener("pageshow", () => this.#catchUp());
  }

  #catchUp(): void {
    const kept = this.#progress && recall(this.#progress.key);
    if (kept) void this.attempt(() => this.#progress?.resume(kept));
  }

  async #begin(seed?: string): Promise<void> {
    await this.attempt(async () => {
      const progress = await Progress.begin(this.name, this.#guard, seed);
      this.#presets = await loadPresets(progress.sheet.lesson.lab);
      this.#progress = progress;
      document.title = `${progress.sheet.lesson.title} · Allot`;
    });
    await this.updateComplete;
    // New numbers are a new start.
    if (seed !== undefined && !this.problem) this.querySelector("h1")?.focus();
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
    const isBegun = progress.handIn.exercises.some(({ attempts }) => attempts > 0);
    const blocks = lesson.steps.flatMap((step) => step.blocks);
    const step = (each: LessonStep, at: number): unknown =>
      html`<div class="step">
        ${at > 0 ? html`<h2><span class="count">${at}</span> ${each.title}</h2>` : nothing}
        ${each.blocks.map((block) => this.#block(progress, block, each, blocks))}
      </div>`;
    return keyed(
      progress.key,
      html`<h1 tabindex="-1">${lesson.title}</h1>
        <div class="step">${unkept(progress)}${isBegun ? nothing : otherSeeds(progress, this.#actions)}</div>
        <p class="on-paper">
          Name: ${progress.handIn.student || "_".repeat(40)} Seed: ${progress.handIn.seed}
        </p>
        ${lesson.steps.map(step)} ${handInView(progress, this.#actions)}
        ${tasks.length > 0 ? html`<p class="score">${progress.right} of ${tasks.length} solved</p>` : nothing}`,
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
      return html`<div class="card predict">
        <h3>Predict</h3>
        <div id="question-${place}">${prose(block.predict.question)}</div>
        <div role="radiogroup" aria-labelledby="question-${place}">${block.predict.options.map(option)}</div>
      </div>`;
    }
    const index = handIn.exercises.findIndex(({ id }) => id === block.exercise.id);
    const [task, work] = [sheet.tasks[index], handIn.exercises[index]];
    if (!task || !work) return nothing;
    return exerciseView(index + 1, task, work, {
      typed: progress.typed(index),
      type: (text) => void this.attempt(() => progress.type(index, text)),
      check: () => void this.attempt(() => progress.check(index)),
      help: (help) => this.#change(() => (work.help = help)),
    });
  }

  #lab(lab: string, block: LiveLab, place: number, concealed: boolean): unknown {
    let scenario: string;
    try {
      scenario = scenarioOf(lab, block, this.#presets);
    } catch (error) {
      return html`<p class="fault">${faultOf(error).message}</p>`;
    }
    // The lesson's own words take the place of the preset's, which might give the answer away.
    const hide = block.hide === "" ? "" : `toolbar about ${block.hide ?? ""}`;
    return html`<allot-lab
      id="${this.name} ${place}"
      role="group"
      aria-label="Live lab"
      lab=${lab}
      scenario=${scenario}
      theme=${this.appearance.name}
      hide="${hide} ${concealed ? "answers" : ""}"
      controls=${block.controls ?? nothing}
      .isInStep=${true}
      .sections=${block.sections ?? undefined}
    ></allot-lab>`;
  }
}

define("allot-lesson", AllotLesson);

export const lessonElement = (name: string): AllotLesson => Object.assign(new AllotLesson(), { name });
