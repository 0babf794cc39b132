import { html, nothing } from "lit";
import { Directive, directive, type Part } from "lit/directive.js";
import { section } from "./panels.ts";

class Fold extends Directive {
  #open = false;
  #host: { requestUpdate(): void } | undefined;

  override update(part: Part, [title, content]: [string, () => unknown]): unknown {
    // The whole lab renders again, so that the questions asked in `content` count as wanted.
    this.#host = part.options?.host as { requestUpdate(): void };
    return this.render(title, content);
  }

  render(title: string, content: () => unknown): unknown {
    const toggle = (event: Event): void => {
      this.#open = (event.target as HTMLDetailsElement).open;
      this.#host?.requestUpdate();
    };
    return html`<details class="fold" @toggle=${toggle}>
      <summary>${title}</summary>
      <div class="folded">${this.#open ? content() : nothing}</div>
    </details>`;
  }
}

/** Folded away. `content` is not called, and asks the engine nothing, until the fold is opened. */
export const fold = directive(Fold);

/** A detail that is open in the scenarios where it is the point, and folded in the rest. */
export const sectionOrFold = (open: boolean, title: string, content: () => unknown): unknown =>
  open ? section(title, content()) : fold(title, content);
