import { LitElement } from "lit";

/** A piece of the kit with some state of its own. It has no shadow root, so the lab's styles reach it. */
export class Part<Spec> extends LitElement {
  static override properties = { spec: { attribute: false } };
  declare spec: Spec;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A page may load the script twice. */
export function define(name: string, part: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, part);
}
