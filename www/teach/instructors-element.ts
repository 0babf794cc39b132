// <allot-instructors>: the guide for instructors, with the marking of a class's files and the answer keys.

import type { Grades, Worksheet } from "#types/lessons/response.ts";
import { html, nothing } from "lit";
import { Download } from "lucide";
import guide from "../../docs/teaching.md?raw";
import { button, type Column, download, local, row, select, table, working } from "../kit/index.ts";
import { define } from "../kit/part.ts";
import { catalogue } from "../site/catalogue.ts";
import { Page, prose } from "./page.ts";
import { lessonText, ownLessons } from "./shelf.ts";
import { teach } from "./teach.ts";

/** Enough for the engine to see that a file is too large to be a hand-in. */
const MOST_BYTES_READ = 2 << 20;

class AllotInstructors extends Page {
  #guide: string | undefined;
  #grades: Grades | undefined;
  #key: Worksheet | undefined;
  #lesson = "game";
  #seed = "1";

  override connectedCallback(): void {
    super.connectedCallback();
    document.title = "For instructors · Allot";
    void this.attempt(async () => {
      this.#guide = await teach("render", { markdown: guide });
    });
  }

  #grade(chosen: FileList | null | undefined): Promise<void> {
    const read = async (file: File) => ({
      name: file.name,
      text: await file
        .slice(0, MOST_BYTES_READ)
        .text()
        .catch(() => ""),
    });
    const reading = Promise.all([...(chosen ?? [])].map(read));
    return this.attempt(async () => {
      this.#grades = await teach("grade", { files: await reading });
    });
  }

  #marks(): unknown {
    const grades = this.#grades;
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      void this.#grade(event.dataTransfer?.files);
    };
    const columns =
      grades?.table.columns.map((heading, at): Column<string[]> => [heading, (line) => line[at]]) ?? [];
    return html`<div class="step">
      <h2>Mark a class</h2>
      <label class="card field drop" @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>
        <span>Drop the hand-in files here, or choose them. They stay on your computer.</span>
        <input
          type="file"
          multiple
          @change=${(event: Event) => void this.#grade((event.target as HTMLInputElement).files)}
        />
      </label>
      ${
        grades
          ? html`<div class="card stack wide">
              ${grades.problems.map((problem) => html`<p class="fault" role="alert">${problem}</p>`)}
              ${table({ title: "Marks", rows: grades.table.rows, columns, pageSize: 30 })}
              <div class="buttons">
                ${button("Save the marks", (event) => download(event, "marks", "csv", grades.csv), { primary: true, icon: Download })}
              </div>
            </div>`
          : nothing
      }
    </div>`;
  }

  #answerKey(): unknown {
    const own = Object.entries(ownLessons()).map(([name, { title }]) => ({ name, title }));
    const choices = [...catalogue, ...own].map(({ name, title }) => ({ value: name, label: title }));
    const show = async (): Promise<void> => {
      this.#key = await teach("worksheet", {
        name: this.#lesson,
        markdown: await lessonText(this.#lesson),
        seed: Number(this.#seed),
      });
    };
    return html`<div class="step">
      <h2>Answer key</h2>
      <div class="card stack">
        ${row(
          select(
            local(this.#lesson, (lesson) => (this.#lesson = lesson)),
            { label: "Lesson", choices },
          ),
          html`<label class="field">
            <span>Seed</span>
            <input
              type="text"
              .value=${this.#seed}
              @input=${(event: Event) => (this.#seed = (event.target as HTMLInputElement).value)}
            />
          </label>`,
          button("Show the key", () => void this.attempt(show), { primary: true }),
        )}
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
    return [html`<div class="step">${prose(this.#guide)}</div>`, this.#marks(), this.#answerKey()];
  }
}

define("allot-instructors", AllotInstructors);

export const instructorsElement = (): HTMLElement => new AllotInstructors();
