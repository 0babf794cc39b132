// One exercise. A wrong answer gets its reason, then a hint, then the worked solution.

import type { Help, Posed, Work } from "#types/lessons/response.ts";
import { html, nothing } from "lit";
import { badge, button, fold, working } from "../kit/index.ts";

interface Actions {
  answer(text: string): void;
  help(level: Help): void;
}

export function exerciseView(number: number, task: Posed, work: Work, actions: Actions): unknown {
  const { right, reason } = task.marked;
  const submit = (event: SubmitEvent | KeyboardEvent | Event): void => {
    const inputs = (event.target as Element)
      .closest("section")
      ?.querySelectorAll<HTMLInputElement>(".reply input");
    const given = [...(inputs ?? [])].find((input) => input.type === "text" || input.checked);
    actions.answer(given?.value ?? "");
  };
  const option = (text: string): unknown =>
    html`<label class="tick"
      ><input type="radio" name=${work.id} value=${text} .checked=${text === work.answer} /><span
        >${text}</span
      ></label
    >`;
  // Not a form, because a sandboxed frame may not submit one.
  const reply =
    task.options.length > 0
      ? html`<div
          class="checklist ${task.options.every((text) => text.length < 16) ? "compact" : ""}"
          role="radiogroup"
          aria-label=${task.format}
        >
          ${task.options.map(option)}
        </div>`
      : html`<label class="field">
          <span>Your answer <i>${task.format}</i></span>
          <input
            type="text"
            autocomplete="off"
            spellcheck="false"
            .value=${work.answer}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}
          />
        </label>`;
  const solution = (): unknown => [working(task.working), html`<p><b>An answer:</b> ${task.solution}</p>`];
  const next =
    work.help === "none"
      ? button("Give me a hint", () => actions.help("hint"))
      : button("Show the solution", () => actions.help("solution"));
  return html`<section class="card exercise" data-exercise=${work.id} aria-label="Exercise ${number}">
    <div class="heading">
      <h3>Exercise ${number}</h3>
      ${right ? badge("✓ Solved", "good") : nothing}
    </div>
    ${working(task.prompt)}
    <div class="reply">${reply}</div>
    <div class="buttons">
      ${button("Check", submit, { primary: true })} ${reason && work.help !== "solution" ? next : nothing}
    </div>
    <div class="feedback stack" role="status">
      ${right ? html`<p class="right">That is right.</p>` : nothing}
      ${reason ? html`<p class="wrong"><b>Not yet.</b> ${reason}</p>` : nothing}
      ${work.help !== "none" && !right ? html`<p><b>Hint.</b> ${task.hint}</p>` : nothing}
      ${right ? fold("The working", solution) : work.help === "solution" ? solution() : nothing}
    </div>
  </section>`;
}
