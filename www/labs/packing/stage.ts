// The geometry of packing by hand: a board, with a tray of waiting pieces under it on the same scale.

import { powerBelow } from "#kit";
import type { Job, Placement } from "#types/packing/scenario.ts";
import { isDrawnToScale } from "./drawing.ts";
import type { Extent } from "./types.ts";

/** A board with more steps along a side than this moves its pieces in larger ones. */
const MOST_STEPS = 150;

const roundStep = (least: number): number => {
  const power = powerBelow(least);
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
};

export class Stage {
  /** Where each piece waits. The tray is below the board, so y is negative. */
  readonly slots: Placement[] = [];
  /** The tray's depth, with the margin above it. */
  readonly depth: number;
  /** How many units of time look as long as one processor is high. */
  readonly stretch: number;
  readonly step: Placement;

  constructor(
    readonly board: Extent,
    private readonly jobs: Job[],
    private readonly tick: number,
  ) {
    this.stretch = isDrawnToScale(board) ? 1 : board.length / board.height / 3;
    this.step = {
      x: Math.max(tick, roundStep(board.length / MOST_STEPS)),
      y: Math.max(1, roundStep(board.height / MOST_STEPS)),
    };
    const gap = board.length / 60;
    let [x, top, bottom] = [0, (-6 * gap) / this.stretch, 0];
    const tallestFirst = [...jobs.entries()].toSorted(([, a], [, b]) => b.processors - a.processors);
    for (const [index, { time, processors }] of tallestFirst) {
      if (x + time > board.length) [x, top] = [0, bottom - gap / this.stretch];
      this.slots[index] = { x, y: top - processors };
      [x, bottom] = [x + time + gap, Math.min(bottom, top - processors)];
    }
    this.depth = -bottom;
  }

  get aspect(): number {
    return this.board.length / this.stretch / (this.board.height + this.depth);
  }

  /** The CSS that puts a rectangle on the stage. */
  place({ x, y }: Placement, length: number, height: number): string {
    const across = (value: number): string => `${(100 * value) / this.board.length}%`;
    const up = (value: number): string => `${(100 * value) / (this.board.height + this.depth)}%`;
    return `left: ${across(x)}; bottom: ${up(y + this.depth)}; width: ${across(length)}; height: ${up(height)}`;
  }

  pointAt({ clientX, clientY }: MouseEvent, element: Element): Placement {
    const { left, bottom, width, height } = element.getBoundingClientRect();
    return {
      x: ((clientX - left) / width) * this.board.length,
      y: ((bottom - clientY) / height) * (this.board.height + this.depth) - this.depth,
    };
  }

  /** Round positions along one axis. */
  marks(axis: "x" | "y"): number[] {
    const end = axis === "x" ? this.board.length : this.board.height;
    const stride = Math.max(this.step[axis], roundStep(end / 10));
    return Array.from({ length: Math.floor(end / stride) + 1 }, (_, index) => index * stride);
  }

  /** The nearest place on the board: against another piece if one is close, or else on a step. */
  snap(job: number, wanted: Placement, hand: (Placement | null)[]): Placement {
    const along = (axis: "x" | "y"): number => {
      const step = this.step[axis];
      const edge = this.#edges(job, axis, hand).find((at) => Math.abs(at - wanted[axis]) <= step / 2);
      return this.#within(job, axis, edge ?? Math.round(wanted[axis] / step) * step);
    };
    return { x: along("x"), y: along("y") };
  }

  /** Some steps along one axis, but stopping at another piece's edge on the way. */
  nudge(job: number, from: Placement, axis: "x" | "y", steps: number, hand: (Placement | null)[]): Placement {
    const [start, end] = [from[axis], from[axis] + steps * this.step[axis]];
    const ahead = this.#edges(job, axis, hand).filter(
      (at) => (at - start) * Math.sign(steps) > this.tick / 2,
    );
    return {
      ...from,
      [axis]: this.#within(job, axis, steps > 0 ? Math.min(end, ...ahead) : Math.max(end, ...ahead)),
    };
  }

  #side(job: number, axis: "x" | "y"): number {
    return this.jobs[job]?.[axis === "x" ? "time" : "processors"] ?? 0;
  }

  #edges(job: number, axis: "x" | "y", hand: (Placement | null)[]): number[] {
    return hand.flatMap((corner, other) =>
      corner && other !== job
        ? [corner[axis] + this.#side(other, axis), corner[axis] - this.#side(job, axis)]
        : [],
    );
  }

  #within(job: number, axis: "x" | "y", value: number): number {
    const room = (axis === "x" ? this.board.length : this.board.height) - this.#side(job, axis);
    return Number(Math.max(0, Math.min(value, room)).toFixed(3));
  }
}
