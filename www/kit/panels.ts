// The boxes and small signs that views are arranged with.

import { html, nothing } from "lit";
import type { Answer } from "../frame/questions.ts";
import { seriesColor } from "../styles/theme.ts";
import { button } from "./buttons.ts";

/** Controls under a heading, in the editor. It hides itself when none of them is offered. */
export const group = (title: string, ...content: unknown[]): unknown =>
  html`<div class="group" role="group" aria-label=${title}>
    <h2>${title}</h2>
    ${content}
  </div>`;

/** Rarely used controls, folded away in the editor. It too hides itself when none of them is offered. */
export const foldedGroup = (title: string, ...content: unknown[]): unknown =>
  html`<details class="fold of-controls">
    <summary>${title}</summary>
    <div class="folded">${content}</div>
  </details>`;

/** Controls or charts side by side, stacked where there is no room. */
export const row = (...content: unknown[]): unknown => html`<div class="row">${content}</div>`;

/** A card among the details. */
export const section = (title: string, ...content: unknown[]): unknown =>
  html`<section class="card">
    <h2>${title}</h2>
    ${content}
  </section>`;

export const note = (text: unknown): unknown => html`<p class="note">${text}</p>`;

export const badge = (text: string, tone: "good" | "warn" | "bad" | "accent" | "muted" = "muted"): unknown =>
  html`<span class="badge ${tone}">${text}</span>`;

export const swatch = (place: number): unknown =>
  html`<span class="swatch" .style=${`background: ${seriesColor(place)}`}></span>`;

/** The engine's complaint about a field or anything in it, for an editor of the lab's own making. */
export const faultOf = ({ fault }: { fault: string | undefined }): unknown =>
  fault === undefined ? nothing : html`<p class="fault">${fault}</p>`;

export const progress = (done: number | undefined, cancel: () => void): unknown =>
  html`<div class="progress">
    <span>Working…</span>
    <progress aria-label="Progress" value=${done ?? nothing}></progress>
    ${button("Cancel", cancel)}
  </div>`;

/** Shows an answer, with its progress if it is slow, or the reason why there is none. */
export function answered<Value>(answer: Answer<Value>, view: (value: Value) => unknown): unknown {
  return html`<div class="answer" aria-busy=${answer.pending}>
    ${answer.fault ? note(answer.fault.message) : nothing}
    ${answer.value === undefined ? nothing : view(answer.value)}
    ${answer.pending ? html`<div class="toast late">${progress(answer.done, () => answer.cancel())}</div>` : nothing}
  </div>`;
}
