// The marking of a class's hand-in files, on the instructors' page.

import type { Submission } from "#types/lessons/request.ts";
import type { Grades } from "#types/lessons/response.ts";
import { html, nothing } from "lit";
import { Download } from "lucide";
import { button, type Column, download, table } from "../kit/index.ts";
import { filePicker } from "../kit/inputs.ts";
import { teach } from "./teach.ts";

/** Enough for the engine to see that a file is too large to be a hand-in. */
const MOST_BYTES_READ = 2 << 20;

const read = async (file: File): Promise<Submission> => ({
  name: file.name,
  text: await file
    .slice(0, MOST_BYTES_READ)
    .text()
    .catch(() => ""),
});

export class Marking {
  #files: Submission[] = [];
  #grades: Grades | undefined;

  constructor(private readonly attempt: (work: () => void | Promise<void>) => void) {}

  /** Late files join those that are already there, and a file given twice counts once. */
  readonly #add = (chosen: File[]): void =>
    this.attempt(async () => {
      const added = await Promise.all(chosen.map(read));
      const isNew = ({ name, text }: Submission): boolean =>
        !this.#files.some((file) => file.name === name && file.text === text);
      const files = (this.#files = [...this.#files, ...added.filter(isNew)]);
      const grades = await teach("grade", { files });
      if (files === this.#files) this.#grades = grades;
    });

  readonly #clear = (): void =>
    this.attempt(() => {
      [this.#files, this.#grades] = [[], undefined];
    });

  render(): unknown {
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      this.#add([...(event.dataTransfer?.files ?? [])]);
    };
    const count = this.#grades?.table.rows.length;
    return html`<div class="step">
      <h2 id="mark" tabindex="-1">Mark a class</h2>
      <div class="card stack drop" @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>
        ${filePicker("Drop the hand-in files here, or choose them. They stay on your computer.", this.#add, true)}
        <p role="status">${count === undefined ? nothing : `Files in the table: ${count}.`}</p>
      </div>
      ${this.#grades ? this.#marks(this.#grades) : nothing}
    </div>`;
  }

  #marks({ problems, csv, table: marks }: Grades): unknown {
    const columns = marks.columns.map((heading, at): Column<string[]> => [heading, (line) => line[at]]);
    return html`<div class="card stack wide marks">
      ${problems.map((problem) => html`<p class="fault" role="alert">${problem}</p>`)}
      ${table({ title: "Marks", rows: marks.rows, columns, pageSize: 30 })}
      <div class="buttons">
        ${button("Save the marks", (event) => download(event, "marks", "csv", csv), { primary: true, icon: Download })}
        ${button("Start another class", this.#clear)}
      </div>
    </div>`;
  }
}
