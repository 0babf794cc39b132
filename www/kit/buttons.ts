import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { createElement, type IconNode } from "lucide";

export const icon = (node: IconNode): unknown =>
  guard([node], () => createElement(node, { class: "icon", "aria-hidden": "true" }));

interface Options {
  icon?: IconNode;
  primary?: boolean;
  quiet?: boolean;
  disabled?: boolean;
  /** Says more than the label has room for. */
  hint?: string;
  /** For a button that opens and shuts something. */
  expanded?: boolean;
}

export const button = (label: string, act: (event: Event) => void, options: Options = {}): unknown =>
  html`<button
    type="button"
    class="button ${options.primary ? "primary" : ""} ${options.quiet ? "quiet" : ""}"
    title=${options.hint ?? nothing}
    ?disabled=${options.disabled}
    @click=${act}
  >
    ${options.icon ? icon(options.icon) : nothing}<span>${label}</span>
  </button>`;

/** It stays focusable when disabled, so that the keyboard's place is not lost at the end of a list. */
export const iconButton = (
  node: IconNode,
  label: string,
  act: (event: Event) => void,
  options: Options = {},
): unknown =>
  html`<button
    type="button"
    class="button square ${options.primary ? "primary" : "quiet"}"
    aria-label=${label}
    title=${label}
    aria-expanded=${options.expanded ?? nothing}
    aria-disabled=${options.disabled ?? false}
    @click=${(event: Event) => options.disabled || act(event)}
  >
    ${icon(node)}
  </button>`;

/** `subject` and `place` tell a screen reader which of the many "Why?" buttons this is. */
export const whyButton = (subject: string, act: () => void, place?: string): unknown =>
  html`<button
    type="button"
    class="why"
    aria-label="Why? ${subject}"
    aria-description=${place ?? nothing}
    @click=${act}
  >
    Why?
  </button>`;
