// <allot-instructors>: the guide for instructors, with a lesson's address and key, and the marking of a class.

import type { Worksheet } from "#types/lessons/response.ts";
import { html } from "lit";
import guide from "../../docs/teaching.md?raw";
import { home } from "../frame/home.ts";
import { copyBox } from "../kit/download.ts";
import { button, local, row, select, working } from "../kit/index.ts";
import { define } from "../kit/part.ts";
import { catalogue, labInfo } from "../site/catalogue.ts";
import { textBox } from "../kit/inputs.ts";
import { Marking } from "./marking.ts";
import { Page, prose } from "./page.ts";
import { lessonText, ownLessons } from "./shelf.ts";
import { seedIn, teach } from "./teach.ts";

class AllotInstructors extends Page {
  readonly #marking = new Marking((work) => void this.attempt(work));
  #guide: string | undefined;
  #key: Worksheet | undefined;
  #chosen = { lesson: "game", seed: "" };

  override connectedCallback(): void {
    super.connectedCallback();
    document.title = "For instructors · Allot";
    void this.attempt(async () => {
      this.#guide = await teach("render", { markdown: guide });
    });
  }

  #choose(change: { lesson?: string; seed?: string }): void {
    [this.#chosen, this.#key] = [{ ...this.#chosen, ...change }, undefined];
    this.requestUpdate();
  }

  async #showKey(): Promise<void> {
    const { lesson: name, seed } = this.#chosen;
    if (seed.trim() === "")
      throw new Error("Give a seed. A student’s own is at the end of their lesson, and in their marks.");
    this.#key = await teach("worksheet", { name, markdown: await lessonText(name), seed: seedIn(seed) });
  }

  #setting(): unknown {
    const { lesson, seed } = this.#chosen;
    const own = Object.entries(ownLessons()).map(([name, { title }]) => [name, title] as const);
    const titles = new Map([...catalogue.map(({ name, title }) => [name, title] as const), ...own]);
    const choices = [...titles].map(([value, label]) => ({ value, label }));
    const query = labInfo(lesson) ? `lab=${lesson}&lesson` : `lesson=${encodeURIComponent(lesson)}`;
    const address = new URL(
      `?${query}${seed.trim() && `&seed=${encodeURIComponent(seed.trim())}`}`,
      home.site,
    );
    return html`<div class="step">
      <h2 id="set" tabindex="-1">Set a lesson</h2>
      <div class="card stack">
        ${row(
          select(
            local(lesson, (name) => this.#choose({ lesson: name })),
            { label: "Lesson", choices },
          ),
          textBox("Seed, if all are to get the same numbers", seed, {
            input: (text) => this.#choose({ seed: text }),
          }),
        )}
        ${copyBox("The address to give out", address.href, 2)}
        <div class="buttons">${button("Show the key", () => void this.attempt(() => this.#showKey()))}</div>
      </div>
      ${this.#key?.tasks.map(
        (task, index) =>
          html`<div class="card exercise">
            <h3>Exercise ${index + 1}, seed ${this.#key?.hand_in.seed}</h3>
            ${working(task.prompt)}
            <p class="right">An answer: ${task.solution}</p>
            ${working(task.working)}
          </div>`,
      )}
    </div>`;
  }

  protected content(): unknown {
    if (this.#guide === undefined) return html`<p class="waiting">Loading…</p>`;
    return html`<div class="step">
        <div class="buttons shortcuts">
          <a class="button" href="#set">Set a lesson</a><a class="button" href="#mark">Mark a class</a>
        </div>
        ${prose(this.#guide)}
      </div>
      ${this.#setting()} ${this.#marking.render()}`;
  }
}

define("allot-instructors", AllotInstructors);

export const instructorsElement = (): HTMLElement => new AllotInstructors();
