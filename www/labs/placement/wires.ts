// Arrows for the messages that cross the network. They join boxes that CSS has laid out, so they are drawn afterwards.

import { render, svg } from "lit";
import { AsyncDirective, directive, type ElementPart } from "lit/async-directive.js";

type Wire = readonly [from: number, to: number];
type Point = readonly [x: number, y: number];

/** A machine, the bay that it stands in, and that bay's host. */
type End = Record<"machine" | "bay" | "host", DOMRect>;

/** In pixels. rack.css leaves room for the lanes, under the machines and between the hosts. */
const HEAD = 8;
const BEND = 6;
const LANES = 4;
const LANE = 4;

/** Like a cable, it runs along the floors of the bays and between the hosts, so it crosses no words. */
function route(from: End, to: End, lane: number, frame: DOMRect): Point[] {
  // Arrows leave and arrive at different points, so that the way back stays apart from the way out.
  const [start, end] = [
    from.machine.left + 0.7 * from.machine.width,
    to.machine.left + 0.3 * to.machine.width,
  ];
  const floor = ({ bay }: End): number => bay.bottom - LANE * (LANES - lane);
  const aside = 0.75 * LANE * (lane + 1);
  const comesFromTheLeft = from.host.left <= to.host.left && to.host.left > frame.left + 1;
  const shaft = comesFromTheLeft ? to.host.left - aside : to.host.right + aside;
  const climb: Point[] = [
    [shaft, floor(from)],
    [shaft, floor(to)],
  ];
  return [
    [start, from.machine.bottom],
    [start, floor(from)],
    ...(floor(from) === floor(to) ? [] : climb),
    [end, floor(to)],
    [end, to.machine.bottom],
  ];
}

/** A little way from a corner towards its neighbour. */
function towards([x, y]: Point, [toX, toY]: Point): string {
  const share = Math.min(0.5, BEND / Math.hypot(toX - x, toY - y));
  return `${x + share * (toX - x)} ${y + share * (toY - y)}`;
}

function arrow(points: Point[]): unknown {
  const [x = 0, y = 0] = points.at(-1) ?? [];
  const stops = points.with(-1, [x, y + HEAD]);
  const path = stops.map((point, at) => {
    const [before, after] = [stops[at - 1], stops[at + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${point.join(" ")}`;
    return `L${towards(point, before)} Q${point.join(" ")} ${towards(point, after)}`;
  });
  return svg`<path class="wire" d=${path.join(" ")} />
    <path d="M${x - HEAD / 2} ${y + HEAD} h${HEAD} L${x} ${y} z" />`;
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
    const frame = canvas.getBoundingClientRect();
    const endAt = (index: number): End | undefined => {
      const element = canvas.parentElement?.querySelector(`[data-machine="${index}"]`);
      const [machine, bay, host] = [element, element?.closest(".bay"), element?.closest(".host")].map(
        (part) => part?.getBoundingClientRect(),
      );
      return machine && bay && host && { machine, bay, host };
    };
    const arrows = this.#wires.map((ends, index) => {
      const [from, to] = ends.map(endAt);
      return (
        from && to && arrow(route(from, to, index % LANES, frame).map(([x, y]) => [x - frame.x, y - frame.y]))
      );
    });
    render(arrows, canvas);
  }
}

/** Goes on an empty `<svg>` that lies over the machines' container. */
export const wires = directive(Wires);
