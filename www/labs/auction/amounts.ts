// Amounts on screen and on axes.

import { type Cell, exact, powerBelow, toNumber } from "#kit";

/** Like money: a decimal where a short one is exact, and otherwise the fraction. */
export function amount(fraction: string): string {
  const denominator = Number(fraction.split("/")[1] ?? 1);
  const isShort = denominator > 1 && 1e6 % denominator === 0 && Math.abs(toNumber(fraction)) < 1e9;
  return isShort ? String(toNumber(fraction)).replace("-", "−") : exact(fraction);
}

export const amountCell = (fraction: string | undefined): Cell =>
  fraction === undefined
    ? undefined
    : { value: amount(fraction).includes(".") ? toNumber(fraction) : fraction, view: amount(fraction) };

/** A bidder's amounts, one for each of its bids, in one cell. */
export const amounts = (fractions: string[]): Cell =>
  fractions.length > 1 ? fractions.map(amount).join("; ") : amountCell(fractions[0]);

/** A round step for dragging along an axis of this length. */
export const stepFor = (length: number): number => powerBelow(length / 15);
