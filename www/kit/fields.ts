// Controls that are typed into or slid. They check nothing themselves: the engine does.

import { freshSeed, readNumber } from "#engine";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Dices } from "lucide";
import { faultOf as reason } from "../engine/types.ts";
import type { Ref } from "../frame/ref.ts";
import { iconButton } from "./buttons.ts";
import { toNumber } from "./format.ts";
import { faultOf } from "./panels.ts";

export interface FieldOptions {
  label: string;
  unit?: string;
  hint?: string;
  /** Shown in an empty box of text. */
  placeholder?: string;
  /** Only the box, for a cell of a table. The label is then for screen readers. */
  bare?: boolean;
}

interface BoxOptions<Value> extends FieldOptions {
  /** Lets a field that can be null be left empty, and says what that means: "no limit". */
  empty?: null extends Value ? string : never;
}

export function labelled(
  field: Pick<Ref<unknown>, "fault" | "offered">,
  options: FieldOptions,
  control: unknown,
): unknown {
  if (options.bare) return control;
  if (!field.offered) return nothing;
  return html`<div class="field control">
    <label
      ><span>${options.label}${options.unit ? html` <i>(${options.unit})</i>` : nothing}</span
      >${control}</label
    >
    ${field.fault ? faultOf(field) : options.hint ? html`<p class="hint">${options.hint}</p>` : nothing}
  </div>`;
}

function box<Value>(
  field: Ref<Value>,
  options: BoxOptions<Value>,
  kind: string,
  read: (text: string) => unknown,
): unknown {
  const { owner, path } = field;
  const draft = owner.draft?.path === path ? owner.draft : undefined;
  const input = (event: Event): void => {
    const text = (event.target as HTMLInputElement).value;
    try {
      field.set((options.empty !== undefined && text.trim() === "" ? null : read(text)) as Value);
      owner.type({ path, text });
    } catch (error) {
      owner.type({ path, text, message: reason(error).message });
    }
  };
  return html`<input
    class=${kind}
    type="text"
    dir=${kind === "numeric" ? nothing : "auto"}
    autocomplete="off"
    spellcheck="false"
    data-path=${path}
    aria-label=${options.bare ? options.label : nothing}
    aria-invalid=${field.fault !== undefined}
    aria-description=${field.fault ?? options.hint ?? nothing}
    placeholder=${options.empty ?? options.placeholder ?? nothing}
    .value=${live(draft?.text ?? shown(field.value, kind))}
    @input=${input}
  />`;
}

/** An import gives 59.42 back as 2971/50, which nobody would have typed. */
function shown(value: unknown, kind: string): string {
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  const bottom = kind === "numeric" ? Number(/^-?\d{1,9}\/(\d{2,})$/.exec(text)?.[1]) : NaN;
  return 1e9 % bottom === 0 ? String(toNumber(text)) : text;
}

/** Plain numbers stay numbers in the saved file; the rest stay as typed, so that 1/3 is not rounded. */
function readExact(text: string): number | string {
  const value = readNumber(text);
  return String(value) === text.trim() ? value : text.trim();
}

export const numberField = <Value extends number | null | undefined>(
  field: Ref<Value>,
  options: BoxOptions<NoInfer<Value>>,
): unknown => labelled(field, options, box(field, options, "numeric", readNumber));

export const exactField = <Value extends number | string | null | undefined>(
  field: Ref<Value>,
  options: BoxOptions<NoInfer<Value>>,
): unknown => labelled(field, options, box(field, options, "numeric", readExact));

export const textField = <Value extends string | null | undefined>(
  field: Ref<Value>,
  options: BoxOptions<NoInfer<Value>>,
): unknown => labelled(field, options, box(field, options, "", String));

interface SliderOptions extends FieldOptions {
  /** The slider's ends. The box beside it takes any value that the engine accepts. */
  min: number;
  max: number;
  step: number;
  exact?: boolean;
}

export function slider<Value extends number | string>(field: Ref<Value>, options: SliderOptions): unknown {
  const track = html`<input
    type="range"
    aria-label="${options.label}, slider"
    min=${options.min}
    max=${options.max}
    step=${options.step}
    .value=${live(String(position(field.value)))}
    @input=${(event: Event) => field.set((event.target as HTMLInputElement).valueAsNumber as Value)}
  />`;
  if (!field.offered) return nothing;
  const typed = box(field, options, "numeric", options.exact ? readExact : readNumber);
  return html`<div class="slider">${labelled(field, options, typed)}${track}</div>`;
}

const position = (value: number | string): number => (typeof value === "number" ? value : readNumber(value));

export function seedField(field: Ref<number>): unknown {
  if (!field.offered) return nothing;
  return html`<div class="seed">
    ${numberField(field, { label: "Seed" })} ${iconButton(Dices, "New seed", () => field.set(freshSeed()))}
  </div>`;
}
