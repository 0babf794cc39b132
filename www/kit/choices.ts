// Controls that choose among given values.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { labelled } from "./fields.ts";
import { faultOf, swatch } from "./panels.ts";

/** A field of the scenario, or any other value through `local`. */
export interface Choosable<Value> {
  readonly value: Value;
  readonly fault: string | undefined;
  readonly offered: boolean;
  set(value: Value): void;
}

export interface Choice<Value> {
  value: Value;
  label: string;
  hint?: string;
  /** Its place in the palette, where the picture colours it. */
  color?: number;
}

interface Options<Value> {
  label: string;
  choices: readonly Choice<Value>[];
  bare?: boolean;
}

/** For what is not one field: the view's own state, or a choice that rewrites several fields. */
export const local = <Value>(
  value: Value,
  set: (value: Value) => void,
  offered = true,
): Choosable<Value> => ({
  value,
  set,
  offered,
  fault: undefined,
});

export function select<Value>(field: Choosable<Value>, options: Options<NoInfer<Value>>): unknown {
  const { choices, label, bare } = options;
  const choose = (event: Event): void => {
    const choice = choices[(event.target as HTMLSelectElement).selectedIndex];
    if (choice) field.set(choice.value);
  };
  const hint = choices.find(({ value }) => value === field.value)?.hint;
  const menu = html`<select
    aria-label=${label}
    aria-invalid=${field.fault !== undefined}
    aria-description=${field.fault ?? hint ?? nothing}
    @change=${choose}
  >
    ${choices.map((choice) => html`<option .selected=${live(choice.value === field.value)}>${choice.label}</option>`)}
  </select>`;
  return labelled(field, { label, bare, hint }, menu);
}

/** Two to five short choices side by side. Bare, it serves as tabs. */
export function segmented<Value>(field: Choosable<Value>, options: Options<NoInfer<Value>>): unknown {
  const { choices, label, bare } = options;
  if (!field.offered) return nothing;
  const hint = choices.find(({ value }) => value === field.value)?.hint;
  const buttons = html`<div class="segmented" role="group" aria-label=${label}>
    ${choices.map(
      (choice) =>
        html`<button
          type="button"
          aria-pressed=${choice.value === field.value}
          @click=${() => field.set(choice.value)}
        >
          ${choice.label}
        </button>`,
    )}
  </div>`;
  if (bare) return buttons;
  return html`<div class="field control">
    <span aria-hidden="true">${label}</span>${buttons}
    ${field.fault ? faultOf(field) : hint ? html`<p class="hint">${hint}</p>` : nothing}
  </div>`;
}

function tick(
  checked: boolean,
  set: (checked: boolean) => void,
  choice: Omit<Choice<unknown>, "value">,
): unknown {
  const change = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label class="tick">
    <input type="checkbox" .checked=${live(checked)} @change=${change} />
    <span>
      ${choice.color === undefined ? nothing : swatch(choice.color)}${choice.label}
      ${choice.hint ? html`<small>${choice.hint}</small>` : nothing}
    </span>
  </label>`;
}

export const checkbox = (field: Choosable<boolean>, options: { label: string; hint?: string }): unknown =>
  field.offered
    ? html`<div class="control">
        ${tick(field.value, (checked) => field.set(checked), options)}${faultOf(field)}
      </div>`
    : nothing;

/** Any subset of the choices, kept in their order. */
export function checklist<Value>(field: Choosable<Value[]>, options: Options<NoInfer<Value>>): unknown {
  const { choices, label } = options;
  if (!field.offered) return nothing;
  const known = choices.map(({ value }) => value);
  const toggle = (toggled: Value) => (checked: boolean) =>
    field.set([
      ...known.filter((value) => (value === toggled ? checked : field.value.includes(value))),
      ...field.value.filter((value) => !known.includes(value)),
    ]);
  return html`<div class="field control" role="group" aria-label=${label}>
    ${options.bare ? nothing : html`<span aria-hidden="true">${label}</span>`}
    <div class="checklist ${choices.some(({ hint }) => hint) ? "" : "compact"}">
      ${choices.map((choice) => tick(field.value.includes(choice.value), toggle(choice.value), choice))}
    </div>
    ${faultOf(field)}
  </div>`;
}
