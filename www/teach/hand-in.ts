// The end of a lesson: the file to hand in, and the ways to go on elsewhere or on other numbers.

import { freshSeed } from "#engine";
import { html, nothing } from "lit";
import { Dices, Download, Printer } from "lucide";
import { copyBox } from "../kit/download.ts";
import { button, download, fold, note } from "../kit/index.ts";
import { filePicker, textBox } from "../kit/inputs.ts";
import type { Progress } from "./progress.ts";

export interface Actions {
  attempt(work: () => void | Promise<void>): void;
  begin(seed: string): void;
  saved(): void;
}

export const unkept = ({ kept }: Progress): unknown =>
  kept
    ? nothing
    : html`<p class="notice bad">
        This browser cannot keep your answers here. Save the hand-in file before you leave.
      </p>`;

export const otherSeeds = ({ elsewhere }: Progress, actions: Actions): unknown =>
  elsewhere.map(
    ({ seed, answered }) =>
      html`<div class="notice other-seed">
        <p>You have answered ${answered} of these exercises on other numbers, from the seed ${seed}.</p>
        ${button("Go back to them", () => actions.begin(String(seed)), { hint: `Seed ${seed}` })}
      </div>`,
  );

export function handInView(progress: Progress, actions: Actions): unknown {
  const { handIn, sheet } = progress;
  const save = (event: Event): void =>
    actions.attempt(() => {
      if (handIn.student.trim() === "") {
        (event.target as Element).closest(".hand-in")?.querySelector("input")?.focus();
        throw new Error("Type your name first, so that the marks can find you.");
      }
      download(event, `${handIn.lesson} ${handIn.student} hand-in`, "json", progress.file);
      actions.saved();
    });
  const resume = ([file]: File[]): void =>
    actions.attempt(async () => {
      if (!file) return;
      await progress.resume(await file.text());
      progress.change();
    });
  const rename = (name: string): void =>
    actions.attempt(() => progress.change((file) => (file.student = name)));
  return html`<div class="step hand-in">
    <h2>Hand it in</h2>
    <div class="card stack">
      <p ?hidden=${sheet.tasks.length === 0}>
        You have solved ${progress.right} of ${sheet.tasks.length} exercises. Your numbers come from the seed
        ${handIn.seed}.
      </p>
      ${unkept(progress)} ${otherSeeds(progress, actions)}
      ${textBox("Your name", handIn.student, { input: rename, autocomplete: "name" })}
      <div class="buttons">
        ${button("Save the hand-in file", save, { primary: true, icon: Download })}
        ${button("Print as a worksheet", () => print(), { icon: Printer })}
      </div>
      ${fold("More ways to keep or redo your work", () => [
        copyBox("The hand-in file as text, where downloads are blocked", progress.file, 3),
        filePicker("Go on from a hand-in file", resume),
        textBox("Seed", String(handIn.seed), { change: (seed) => actions.begin(seed) }),
        html`<div class="buttons">
          ${button("Practise on new numbers", () => actions.begin(String(freshSeed())), { icon: Dices })}
          ${note("Each seed keeps its own answers.")}
        </div>`,
      ])}
      ${note("The file holds your name, your numbers and your answers, checked or not. It is not sent anywhere.")}
    </div>
  </div>`;
}
