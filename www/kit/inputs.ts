// Inputs that stand for no field of a scenario.

import { html, nothing } from "lit";

interface BoxOptions {
  /** Hears every key. */
  input?: (text: string) => void;
  /** Hears the text once it is finished. */
  change?: (text: string) => void;
  autocomplete?: "name";
}

export const textBox = (label: string, text: string, { input, change, autocomplete }: BoxOptions): unknown =>
  html`<label class="field">
    <span>${label}</span>
    <input
      type="text"
      dir="auto"
      autocomplete=${autocomplete ?? nothing}
      .value=${text}
      @input=${(event: Event) => input?.((event.target as HTMLInputElement).value)}
      @change=${(event: Event) => change?.((event.target as HTMLInputElement).value)}
    />
  </label>`;

export function filePicker(label: string, take: (files: File[]) => void, multiple = false): unknown {
  const choose = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    take([...(input.files ?? [])]);
    // Or else choosing the same file again would do nothing.
    input.value = "";
  };
  return html`<label class="field"
    ><span>${label}</span><input type="file" ?multiple=${multiple} @change=${choose}
  /></label>`;
}
