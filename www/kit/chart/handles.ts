// Buttons laid over a chart, so that whatever can be dragged can also be tapped into place, or nudged by keys.

import type { Picture } from "#engine";
import { html, nothing } from "lit";
import { seriesColor } from "../../styles/theme.ts";
import { number } from "../format.ts";
import type { ChartSpec, Handle } from "./spec.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A press that strays less than this is a tap. */
const TAP_PIXELS = 4;

export class Handles {
  /** The handle that was tapped, and that the next tap on the chart moves: a way round dragging. */
  #lifted: number | undefined;
  /** Where the present press began, until it has become a drag. */
  #tap: PointerEvent | undefined;

  constructor(private readonly host: { spec: ChartSpec; requestUpdate(): void }) {}

  /** Whether a tap at these pixels was taken to put a lifted handle down. */
  putDown(picture: Picture, left: number, top: number): boolean {
    const handle = this.host.spec.handles?.[this.#lifted ?? -1];
    if (handle) moveToPixel(handle, picture, left, top);
    this.#lift(undefined);
    return handle !== undefined;
  }

  render(picture: Picture): unknown {
    const { handles = [] } = this.host.spec;
    const lifted = handles[this.#lifted ?? -1];
    return [
      lifted
        ? html`<div class="tip lifted">Tap where it should go, or tap it again to leave it.</div>`
        : nothing,
      handles.map((handle, index) => this.#knob(handle, index, picture)),
    ];
  }

  #lift(index: number | undefined): void {
    if (index !== this.#lifted) this.host.requestUpdate();
    this.#lifted = index;
  }

  #knob(handle: Handle, index: number, picture: Picture): unknown {
    const { along, step } = handle;
    const [xs, ys] = picture.extent();
    const [left, top] = picture.pixelAt(within(handle.x, xs), within(handle.y, ys));
    const press = (event: PointerEvent): void => {
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      this.#tap = event;
    };
    const drag = ({ currentTarget, pointerId, x, y }: PointerEvent): void => {
      const knob = currentTarget as HTMLElement;
      const plot = knob.hasPointerCapture(pointerId) && knob.parentElement?.getBoundingClientRect();
      if (!plot || (this.#tap && Math.hypot(x - this.#tap.x, y - this.#tap.y) < TAP_PIXELS)) return;
      this.#tap = undefined;
      moveToPixel(handle, picture, x - plot.left, y - plot.top);
    };
    const nudge = (event: KeyboardEvent): void => {
      this.#lift(undefined);
      const [dx, dy] = ARROWS[event.key] ?? [];
      if (dx === undefined || dy === undefined) return;
      event.preventDefault();
      const stride = step * (event.shiftKey ? 10 : 1);
      const [across, up] = along === "both" ? [dx, dy] : [dx + dy, dx + dy];
      moveTo(handle, handle.x + across * stride, handle.y + up * stride);
    };
    const value = along === "y" ? handle.y : handle.x;
    const [least, most] = along === "y" ? ys : xs;
    const color = handle.color === undefined ? "var(--accent)" : seriesColor(handle.color);
    return html`<button
      type="button"
      class="handle along-${along} ${index === this.#lifted ? "lifted" : ""}"
      role="slider"
      aria-label=${handle.label}
      aria-valuenow=${value}
      aria-valuemin=${least}
      aria-valuemax=${most}
      aria-valuetext=${handle.text ?? (along === "both" ? `${number(handle.x)}, ${number(handle.y)}` : number(value))}
      title="${handle.label}: drag it, tap it, or use the arrow keys"
      .style=${`left: ${left}px; top: ${top}px; --color: ${color}`}
      @pointerdown=${press}
      @pointermove=${drag}
      @pointerup=${() => this.#lift(this.#tap && index !== this.#lifted ? index : undefined)}
      @keydown=${nudge}
    ></button>`;
  }
}

function moveTo(handle: Handle, x: number, y: number): void {
  const { along, step } = handle;
  const rounded = (value: number): number => Number((Math.round(value / step) * step).toPrecision(12));
  handle.move(along === "y" ? handle.x : rounded(x), along === "x" ? handle.y : rounded(y));
}

function moveToPixel(handle: Handle, picture: Picture, left: number, top: number): void {
  const [[x, y], [xs, ys]] = [picture.valueAt(left, top), picture.extent()];
  moveTo(handle, within(x, xs), within(y, ys));
}

export const within = (value: number, [least, most]: [number, number]): number =>
  Math.max(least, Math.min(most, value));
