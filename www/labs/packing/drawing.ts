// Jobs as the boxes of a chart.

import { type MarkSpec, number } from "#kit";
import type { Job, Placement } from "#types/packing/scenario.ts";
import { jobName } from "./names.ts";
import type { Extent } from "./types.ts";

/** The palette's last colour is a grey, which would read as idle space. */
const COLORS = 7;

/** So many that no label would fit, and single jobs show only on zooming in. */
export const isCrowd = (jobs: unknown[]): boolean => jobs.length > 400;

export const jobColor = (index: number): number => index % COLORS;

/** A square is known by its side, as in the paper. Other jobs go by their number. */
function labelsOf(jobs: Job[]): string[] {
  if (isCrowd(jobs)) return [];
  const areSquares = jobs.every(({ time, processors }) => time === processors);
  return jobs.map(({ time }, index) => String(areSquares ? time : index + 1));
}

/** `shown` lists the jobs to draw, by index. */
export function boxes(jobs: Job[], placements: Placement[], shown: number[]): MarkSpec {
  const labels = labelsOf(jobs);
  const x = shown.map((job) => placements[job]?.x ?? 0);
  const y = shown.map((job) => placements[job]?.y ?? 0);
  return {
    kind: "boxes",
    x,
    y,
    x2: shown.map((job, at) => (x[at] ?? 0) + (jobs[job]?.time ?? 0)),
    y2: shown.map((job, at) => (y[at] ?? 0) + (jobs[job]?.processors ?? 0)),
    // A colour for each job would make a crowd look like noise, so there it goes by time.
    colors: shown.map((job) => jobColor(isCrowd(jobs) ? Math.round(jobs[job]?.time ?? 0) : job)),
    shades: isCrowd(jobs) ? shown.map((job) => 1 - (job % 4) / 8) : [],
    labels: labels.length > 0 ? shown.map((job) => labels[job] ?? "") : [],
    tip(at) {
      const index = shown[at] ?? 0;
      const job = jobs[index];
      return job
        ? `${jobName(job, index)}\nStarts at ${number(x[at] ?? 0)}, height ${number(y[at] ?? 0)}`
        : "";
    },
  };
}

const drawn = new WeakMap<Placement[], MarkSpec>();

/** Built once for each report, so that a render never walks a large pool. */
export function allBoxes(jobs: Job[], placements: Placement[]): MarkSpec {
  const mark =
    drawn.get(placements) ??
    boxes(
      jobs,
      placements,
      placements.map((_, job) => job),
    );
  drawn.set(placements, mark);
  return mark;
}

/** What shows through between the jobs is the waste. */
export const backdrop = ({ length, height }: Extent): MarkSpec => ({
  kind: "boxes",
  x: [0],
  y: [0],
  x2: [length],
  y2: [height],
  color: "faint",
  quiet: true,
});

/** Whether a unit of time can be drawn as long as a processor is high. */
export const isDrawnToScale = ({ length, height }: Extent): boolean =>
  length < 6 * height && height < 6 * length;
