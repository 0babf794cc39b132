// Between three players' shares and a point in their triangle. The corner of a player is where the other
// two have just what they would have alone.

import { powerBelow, toNumber } from "#kit";
import type { Report } from "#types/coalitions/report.ts";
import type { Point } from "./types.ts";

export const HEIGHT = Math.sqrt(3) / 2;
/** A drag rounds the shares to about this fraction of what there is to gain. */
const GRAIN = 1 / 40;

export class Geometry {
  readonly #alone: number[];
  readonly #surplus: number;

  constructor(report: Report) {
    this.#alone = report.alone.map(toNumber);
    this.#surplus = this.#alone.reduce((left, own) => left - own, toNumber(report.together));
  }

  /** How far each share lies towards its player's corner, from 0 on the far side to 1. */
  parts(shares: (string | number)[]): number[] {
    return shares.map((share, player) => (toNumber(share) - (this.#alone[player] ?? 0)) / this.#surplus);
  }

  point(shares: (string | number)[]): Point {
    return place(this.parts(shares));
  }

  /** The first two shares, as round numbers. The third player takes the rest. */
  shares(point: Point): number[] {
    const rough = Math.abs(this.#surplus) * GRAIN;
    const power = powerBelow(rough);
    const step = power * ([5, 2].find((digit) => digit * power <= rough * 1.001) ?? 1);
    return partsAt(point)
      .slice(0, 2)
      .map((part, player) => {
        const share = (this.#alone[player] ?? 0) + Math.round((part * this.#surplus) / step) * step;
        return Number(share.toPrecision(12));
      });
  }
}

/** The first player's corner is at the top, the second's on the left and the third's on the right. */
export const place = ([first = 0, , third = 0]: number[]): Point => [third + first / 2, first * HEIGHT];

const partsAt = ([x, y]: Point): number[] => [y / HEIGHT, 1 - x - y / HEIGHT / 2, x - y / HEIGHT / 2];

/** A drag stops at the triangle's sides, so that a core on a side or in a corner is easy to hit. */
export function inside(point: Point): Point {
  const parts = partsAt(point).map((part) => Math.max(0, part));
  const total = parts.reduce((sum, part) => sum + part);
  return place(parts.map((part) => part / total));
}
