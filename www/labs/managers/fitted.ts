import { AsyncDirective, type ChildPart, directive } from "lit/async-directive.js";

type View = (width: number) => unknown;

class Fitted extends AsyncDirective {
  #holder: Element | undefined;
  #view: View | undefined;
  #width = Infinity;

  readonly #observer = new ResizeObserver(([entry]) => {
    const width = entry?.contentRect.width;
    if (!width || width === this.#width) return;
    this.#width = width;
    // The view may change the holder's height, which must not happen while sizes are being reported.
    requestAnimationFrame(() => this.setValue(this.#view?.(this.#width)));
  });

  render(view: View): unknown {
    return view(this.#width);
  }

  override update(part: ChildPart, [view]: [View]): unknown {
    this.#view = view;
    if (!this.#holder) {
      this.#holder = part.parentNode as Element;
      this.reconnected();
    }
    return this.render(view);
  }

  protected override reconnected(): void {
    if (this.#holder) this.#observer.observe(this.#holder);
  }

  protected override disconnected(): void {
    this.#observer.disconnect();
  }
}

/** Gives a view the width, in pixels, of the element that it stands in. */
export const fitted = directive(Fitted);
