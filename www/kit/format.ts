// Numbers as they are shown.

import { writeDuration, writeInterval, writeNumber } from "#engine";

export const number = (value: number): string => writeNumber(value);

export const percent = (share: number): string => `${number(Math.round(share * 1000) / 10)}%`;

export const duration = (seconds: number): string => writeDuration(seconds);

export const interval = ({ mean, high }: { mean: number; high: number }, write = number): string =>
  writeInterval(mean, high, write);

/** A fraction from a report, as a position on a chart. Its parts may be too long for a float. */
export function toNumber(fraction: string | number): number {
  const [top = "", bottom = "1"] = String(fraction).split("/");
  const dropped = Math.max(0, bottom.length - 200);
  return dropped
    ? Number(top.slice(0, -dropped)) / Number(bottom.slice(0, -dropped))
    : Number(top) / Number(bottom);
}

/** A fraction from a report, or its decimal where the fraction is too long to take in. */
export const exact = (fraction: string | number): string =>
  typeof fraction === "number"
    ? number(fraction)
    : fraction.length > 15
      ? `≈ ${number(toNumber(fraction))}`
      : fraction.replace("-", "−");

/** "8/3 ≈ 2.667", "3/20 = 0.15". */
export function exactWithDecimal(fraction: string | number): string {
  if (!exact(fraction).includes("/")) return exact(fraction);
  const value = toNumber(fraction);
  return `${exact(fraction)} ${Number(value.toPrecision(4)) === value ? "=" : "≈"} ${number(value)}`;
}

/** 0, 1, ..., count - 1. */
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The largest power of ten that is not above a length, for the step of a slider or a handle. */
export const powerBelow = (length: number): number => 10 ** Math.floor(Math.log10(length));
