import { type Choice, number } from "#kit";
import type { Algorithm, Job } from "#types/packing/scenario.ts";

const LABELS: Record<Algorithm, string> = {
  "level-deficit": "Deficit",
  "level-excess": "Excess",
  "level-wave": "Wave",
  nfdh: "Next fit",
  ffdh: "First fit",
  bfdh: "Best fit",
  skyline: "Skyline",
  maxrects: "MaxRects",
  search: "Search",
  exact: "Exact",
};

const ORDER = Object.keys(LABELS) as Algorithm[];

export const ALGORITHMS: Choice<Algorithm>[] = ORDER.map((value) => ({ value, label: LABELS[value] }));

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const sides = (length: number, height: number): string => `${number(length)} × ${number(height)}`;

export const jobName = ({ time, processors }: Job, index: number): string =>
  `Job ${index + 1} (${sides(time, processors)})`;
