// Arrows for the messages that cross the network. They join boxes that CSS has laid out, so they are drawn afterwards.

import { render, svg } from "lit";
import { AsyncDirective, directive, type ElementPart } from "lit/async-directive.js";

type Wire = readonly [from: number, to: number];

const HEAD = 8;

/** It arches over machines in one row, and otherwise joins the edges that face each other. */
function arrow(frame: DOMRect, from: DOMRect, to: DOMRect): unknown {
  const [goesDown, goesUp] = [to.top > from.bottom, to.bottom < from.top];
  const isRightwards = to.left > from.left;
  // Arrows leave and arrive at different points, so that the way back stays apart from the way out.
  const [x1, x2] = [from.left + 0.7 * from.width - frame.left, to.left + 0.3 * to.width - frame.left];
  const [y1, y2] = [
    (goesDown ? from.bottom : from.top) - frame.top,
    (goesUp ? to.bottom : to.top) - frame.top,
  ];
  const arch = Math.min(48, 16 + Math.abs(x2 - x1) / 16) + (isRightwards ? 0 : 14);
  const reach = goesDown || goesUp ? Math.abs(y2 - y1) / 2 + HEAD : arch;
  const [leaving, arriving] = [goesDown ? 1 : -1, goesUp ? 1 : -1];
  const neck = y2 + arriving * HEAD;
  return svg`<path class="wire" d="M${x1} ${y1} C${x1} ${y1 + leaving * reach} ${x2} ${y2 + arriving * reach} ${x2} ${neck}" />
    <path d="M${x2 - HEAD / 2} ${neck} h${HEAD} L${x2} ${y2} z" />`;
}

class Wires extends AsyncDirective {
  #canvas: SVGElement | undefined;
  #wires: readonly Wire[] = [];
  readonly #observer = new ResizeObserver(() => this.#draw());

  render(_: readonly Wire[]): void {}

  override update(part: ElementPart, [wires]: [readonly Wire[]]): void {
    [this.#canvas, this.#wires] = [part.element as SVGElement, wires];
    this.reconnected();
  }

  /** A fresh observation reports once, as soon as the layout is done. */
  protected override reconnected(): void {
    this.#observer.disconnect();
    if (this.#canvas) this.#observer.observe(this.#canvas);
  }

  protected override disconnected(): void {
    this.#observer.disconnect();
  }

  #draw(): void {
    const canvas = this.#canvas;
    if (!canvas) return;
    const box = (machine: number) =>
      canvas.parentElement?.querySelector(`[data-machine="${machine}"]`)?.getBoundingClientRect();
    const arrows = this.#wires.map((ends) => {
      const [from, to] = ends.map(box);
      return from && to && arrow(canvas.getBoundingClientRect(), from, to);
    });
    render(arrows, canvas);
  }
}

/** Goes on an empty `<svg>` that lies over the machines' container. */
export const wires = directive(Wires);
