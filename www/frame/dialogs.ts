// The one dialog of a lab, and what can be shown in it.

import type { Why } from "#types/shared.ts";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { X } from "lucide";
import type { Envelope } from "../engine/types.ts";
import { iconButton, working } from "../kit/index.ts";
import { copyBox, type Unsaved } from "../kit/download.ts";
import { labInfo } from "../site/catalogue.ts";
import { embedDialog } from "./embed-dialog.ts";
import type { AllotLab } from "./lab-element.ts";
import { openDialog } from "./open-dialog.ts";
import { shareDialog } from "./share-dialog.ts";
import type { Workbench } from "./workbench.ts";

interface Shown {
  title: string;
  content(): unknown;
  wide?: boolean;
}

/** What a dialog's content may do to the dialog. */
export interface Handle {
  refresh(): void;
  close(): void;
}

export class Dialogs implements Handle {
  #shown: Shown | undefined;

  constructor(private readonly element: AllotLab) {
    element.addEventListener("allot-unsaved", (event) => {
      event.stopPropagation();
      this.#unsaved((event as CustomEvent<Unsaved>).detail);
    });
  }

  async why(title: string, pending: Why | Promise<Why | undefined>): Promise<void> {
    const waiting = (): unknown => html`<p class="muted">Working it out…</p>`;
    this.#show({ title, content: waiting });
    const why = await pending;
    if (this.#shown?.content !== waiting) return;
    if (why) this.#show({ title, content: () => working(why) });
    else this.close();
  }

  async open(bench: Workbench): Promise<void> {
    this.#show({ title: "Open", content: await openDialog(bench, this) });
  }

  async share(bench: Workbench): Promise<void> {
    this.#show({ title: "Share", content: await shareDialog(bench) });
  }

  async embed(bench: Workbench): Promise<void> {
    this.#show({ title: "Put this lab in your page", content: await embedDialog(bench, this), wide: true });
  }

  visit(scenario: Envelope): void {
    const lab = html`<allot-lab
      id="visit"
      theme=${this.element.appearance.name}
      .scenario=${scenario}
    ></allot-lab>`;
    const content = (): unknown => keyed(scenario, lab);
    this.#show({ title: labInfo(scenario.lab)?.title ?? scenario.lab, content, wide: true });
  }

  refresh(): void {
    this.element.requestUpdate();
  }

  close(): void {
    // Closing it first hands the focus back to the button that opened it.
    this.element.renderRoot.querySelector("dialog")?.close();
    this.#shown = undefined;
    this.refresh();
  }

  render(): unknown {
    if (!this.#shown) return nothing;
    const { title, wide } = this.#shown;
    const dismiss = (event: Event): void => {
      if (event.target === event.currentTarget) this.close();
    };
    return html`<dialog
      class=${wide ? "wide" : ""}
      aria-label=${title}
      ${ref(this.#raise)}
      @cancel=${dismiss}
      @pointerdown=${dismiss}
      @keydown=${(event: Event) => event.stopPropagation()}
    >
      <div class="sheet">
        <div class="heading">
          <h2>${title}</h2>
          ${iconButton(X, "Close", () => this.close())}
        </div>
        ${this.#shown.content()}
      </div>
    </dialog>`;
  }

  readonly #raise = (dialog: Element | undefined): void => {
    const opener = this.element.shadowRoot?.activeElement?.getBoundingClientRect();
    queueMicrotask(() => {
      if (!(dialog instanceof HTMLDialogElement) || !dialog.isConnected) return;
      // A frame may be taller than the screen, so its middle may be out of sight.
      if (window !== top && opener)
        dialog.style.marginTop = `${Math.max(8, Math.min(opener.top - 120, innerHeight - 560))}px`;
      dialog.showModal();
    });
  };

  #show(shown: Shown): void {
    this.#shown = shown;
    this.refresh();
  }

  #unsaved({ name, text, picture }: Unsaved): void {
    const content = (): unknown =>
      html`<p>If no download started, this page does not allow them. Copy “${name}” from here.</p>
        ${picture ? html`<img class="export" src=${picture} alt=${name} />` : copyBox(name, text, 8)}`;
    this.#show({ title: "Save", content });
  }
}
