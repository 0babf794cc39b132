// Buttons laid over a chart, so that whatever can be dragged can also be focused and nudged.

import type { Picture } from "#engine";
import { html } from "lit";
import { seriesColor } from "../../styles/theme.ts";
import { number } from "../format.ts";
import type { Handle } from "./spec.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function handleView(handle: Handle, picture: Picture): unknown {
  const { along, step } = handle;
  const [xs, ys] = picture.extent();
  const [left, top] = picture.pixelAt(within(handle.x, xs), within(handle.y, ys));
  const moveTo = (x: number, y: number): void => {
    const rounded = (value: number): number => Number((Math.round(value / step) * step).toPrecision(12));
    handle.move(along === "y" ? handle.x : rounded(x), along === "x" ? handle.y : rounded(y));
  };
  const drag = (event: PointerEvent): void => {
    const knob = event.currentTarget as HTMLElement;
    const plot = knob.parentElement?.getBoundingClientRect();
    if (!plot || !knob.hasPointerCapture(event.pointerId)) return;
    const [x, y] = picture.valueAt(event.clientX - plot.left, event.clientY - plot.top);
    moveTo(within(x, xs), within(y, ys));
  };
  const nudge = (event: KeyboardEvent): void => {
    const [dx, dy] = ARROWS[event.key] ?? [];
    if (dx === undefined || dy === undefined) return;
    event.preventDefault();
    const stride = step * (event.shiftKey ? 10 : 1);
    const [across, up] = along === "both" ? [dx, dy] : [dx + dy, dx + dy];
    moveTo(handle.x + across * stride, handle.y + up * stride);
  };
  const value = along === "y" ? handle.y : handle.x;
  const [least, most] = along === "y" ? ys : xs;
  const color = handle.color === undefined ? "var(--accent)" : seriesColor(handle.color);
  return html`<button
    type="button"
    class="handle along-${along}"
    role="slider"
    aria-label=${handle.label}
    aria-valuenow=${value}
    aria-valuemin=${least}
    aria-valuemax=${most}
    aria-valuetext=${along === "both" ? `${number(handle.x)}, ${number(handle.y)}` : number(value)}
    title="${handle.label}: drag, or use the arrow keys"
    .style=${`left: ${left}px; top: ${top}px; --color: ${color}`}
    @pointerdown=${(event: PointerEvent) => (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId)}
    @pointermove=${drag}
    @keydown=${nudge}
  ></button>`;
}

export const within = (value: number, [least, most]: [number, number]): number =>
  Math.max(least, Math.min(most, value));
