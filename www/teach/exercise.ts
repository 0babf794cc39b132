// One exercise. A wrong answer gets its reason, then a hint, then the worked solution.

import type { Help, Posed, Work } from "#types/lessons/response.ts";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { badge, button, fold, working } from "../kit/index.ts";

interface Reply {
  /** What stands in the box, which is `work.answer` once it has been checked. */
  typed: string;
  type(text: string): void;
  check(): void;
  help(level: Help): void;
}

export function exerciseView(number: number, task: Posed, work: Work, reply: Reply): unknown {
  const { right, reason } = task.marked;
  const isChecked = reply.typed === work.answer;
  const solution = (): unknown => [working(task.working), html`<p><b>An answer:</b> ${task.solution}</p>`];
  const next =
    work.help === "none"
      ? button("Give me a hint", () => reply.help("hint"))
      : button("Show the solution", () => reply.help("solution"));
  const buttons = html`<div class="buttons">
    ${button("Check", () => reply.check(), { primary: true })}
    ${reason && work.help !== "solution" ? next : nothing}
  </div>`;
  return html`<section class="card exercise" data-exercise=${work.id} aria-label="Exercise ${number}">
    <div class="heading">
      <h3>Exercise ${number}</h3>
      ${right ? badge("✓ Solved", "good") : nothing}
    </div>
    ${working(task.prompt)}
    <div class="reply">${task.options.length > 0 ? choices(task, work, reply) : box(task, reply)}</div>
    ${right ? nothing : buttons}
    <div class="feedback stack" aria-live="polite">
      ${right ? html`<p class="right">That is right.</p>` : nothing}
      ${reason && isChecked ? html`<p class="wrong"><b>Not yet.</b> ${reason}</p>` : nothing}
      ${work.help !== "none" && !right ? html`<p><b>Hint.</b> ${task.hint}</p>` : nothing}
      ${work.help === "solution" && !right ? solution() : nothing}
    </div>
    ${right ? html`<div class="feedback">${fold("The working", solution)}</div>` : nothing}
  </section>`;
}

// Neither is in a form, because a sandboxed frame may not submit one.
const checkOnEnter = (reply: Reply) => (event: KeyboardEvent) => event.key === "Enter" && reply.check();

const box = ({ format, marked }: Posed, reply: Reply): unknown =>
  html`<label class="field">
    <span>Your answer <i>${format}</i></span>
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      ?readonly=${marked.right}
      .value=${live(reply.typed)}
      @input=${(event: Event) => reply.type((event.target as HTMLInputElement).value)}
      @keydown=${checkOnEnter(reply)}
    />
  </label>`;

function choices({ options, format, marked }: Posed, work: Work, reply: Reply): unknown {
  const option = (text: string): unknown =>
    html`<label class="tick">
      <input
        type="radio"
        name=${work.id}
        ?disabled=${marked.right && text !== reply.typed}
        .checked=${live(text === reply.typed)}
        @change=${() => reply.type(text)}
        @keydown=${checkOnEnter(reply)}
      />
      <span>${text}</span>
    </label>`;
  const isCompact = options.every((text) => text.length < 16);
  return html`<div class="checklist ${isCompact ? "compact" : ""}" role="radiogroup" aria-label=${format}>
    ${options.map(option)}
  </div>`;
}
