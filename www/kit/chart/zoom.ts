// The stretch of an x axis in view.

export type Span = [from: number, to: number];

const MOST_MAGNIFIED = 1e7;

/** Magnifies about a value, then shifts by a share of the span. `undefined` is the whole axis. */
export function moved(span: Span, whole: Span, factor: number, about: number, shift = 0): Span | undefined {
  const [full, old] = [whole[1] - whole[0], span[1] - span[0]];
  const width = Math.max(old / factor, full / MOST_MAGNIFIED);
  if (width >= full) return undefined;
  const wanted = about - ((about - span[0]) * width) / old + shift * width;
  const from = Math.max(whole[0], Math.min(whole[1] - width, wanted));
  return [from, from + width];
}
