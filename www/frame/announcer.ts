// Tells a screen reader what is new in a lab, once it has come to rest: a drag is one announcement.

import { html } from "lit";
import { ref } from "lit/directives/ref.js";

const REST_MS = 600;

export class Announcer {
  #region: Element | undefined;
  #said: string[] | undefined;
  #coming: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly atRest: () => void) {}

  /** `lines` is all that holds now. The first result is part of the page, not news. */
  tell(lines: string[]): void {
    if (lines.join() === this.#coming) return;
    this.#coming = lines.join();
    this.#said ??= lines;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#region?.replaceChildren(lines.filter((line) => !this.#said?.includes(line)).join(" "));
      this.#said = lines;
      this.atRest();
    }, REST_MS);
  }

  readonly #attach = (region: Element | undefined): void => void (this.#region = region);

  render(): unknown {
    return html`<p class="unseen announcer" role="status" ${ref(this.#attach)}></p>`;
  }
}
