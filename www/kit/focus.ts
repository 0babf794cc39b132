// A control that is removed or disabled while it has the focus would send the keyboard back to the top of the page.

import type { LitElement, ReactiveController } from "lit";

const STOPS = 'a[href], summary, [tabindex="0"], :is(button, input, select, textarea):enabled';

/** The Cancel of work in progress is about to go as well. */
const isUsable = (stop: HTMLElement): boolean =>
  stop.matches(STOPS) && stop.checkVisibility({ visibilityProperty: true }) && !stop.closest(".toast.late");

/** Hands the focus to whatever has taken that control's place, or else to the one before it. */
export class FocusKeeper implements ReactiveController {
  #last: { stop: HTMLElement; around: Element[]; earlier: HTMLElement[] } | undefined;
  #byPointer = false;

  constructor(private readonly host: LitElement) {
    host.addEventListener("pointerdown", () => (this.#byPointer = true), true);
    host.addEventListener("keydown", () => (this.#byPointer = false), true);
  }

  hostConnected(): void {
    this.host.renderRoot.addEventListener("focusin", this.#note);
  }

  hostUpdated(): void {
    // The kit's own elements render a moment after their host.
    if (this.#last) requestAnimationFrame(() => this.#recover());
  }

  readonly #note = (event: Event): void => {
    const [stop, stops] = [event.target as HTMLElement, this.#stops()];
    const around = event.composedPath().filter((node) => node instanceof Element);
    this.#last = { stop, around, earlier: stops.slice(0, Math.max(0, stops.indexOf(stop))) };
  };

  #stops(): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll<HTMLElement>(STOPS)];
  }

  #recover(): void {
    if (!this.#last) return;
    const { stop, around, earlier } = this.#last;
    const isGone = !stop.isConnected || stop.matches(":disabled");
    if (!isGone && stop.matches(":focus")) return;
    this.#last = undefined;
    const isLost = document.activeElement === document.body || stop.matches(":focus");
    if (!isGone || !isLost || this.#byPointer || !document.hasFocus()) return;
    const [stops, before] = [this.#stops().filter(isUsable), earlier.findLast(isUsable)];
    const next = stops[before ? stops.indexOf(before) + 1 : 0];
    const box = around.find((node) => node.isConnected && stops.some((other) => node.contains(other)));
    (next && box?.contains(next) ? next : (before ?? next))?.focus();
  }
}
