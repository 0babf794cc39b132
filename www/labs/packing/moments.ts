// What each packing looks like at the step that the players have reached.

import { type MarkSpec, number, type Player } from "#kit";
import type { Move } from "#types/packing/answer.ts";
import type { Packed } from "#types/packing/report.ts";
import type { Job } from "#types/packing/scenario.ts";
import { allBoxes, boxes } from "./drawing.ts";
import { jobName } from "./names.ts";
import { type Extent, jobsOf, type Packing, type PackingLab } from "./types.ts";

/** Nobody would step through more. */
const MOST_STEPS = 1000;

export interface Moment {
  /** `explain` is for a click on a job. */
  marks: (explain: (job: number) => void) => MarkSpec[];
  /** Of a whole packing. One that is part built has a caption in its place. */
  enclosure?: Extent & { value: number };
  caption?: string;
}

interface Moments {
  players: { player: Player; label: string; caption: string }[];
  momentOf: (result: Packed) => Moment;
  /** Whether a search's earlier packings are on show. */
  isImproving: boolean;
}

export function moments(lab: PackingLab, packing: Packing): Moments {
  const { results } = packing.report;
  const jobs = jobsOf(packing);
  const players: Moments["players"] = [];

  const building = lab.player("jobs", jobs.length + 1);
  const canBuild = jobs.length <= MOST_STEPS && results.some(({ records }) => records.length === 0);
  const isBuilding = canBuild && !building.atEnd;
  const traces = isBuilding ? lab.answer("trace", {}).value : undefined;
  if (canBuild) {
    const caption = isBuilding
      ? `${building.step} of ${jobs.length} jobs placed.`
      : "Play to watch the jobs go in, one by one.";
    players.push({ player: building, label: "Placing the jobs", caption });
  }

  const replayable = results.map(({ records }) => (records[0]?.placements.length ? records.length : 0));
  const improving = lab.player("records", Math.max(...replayable));
  const isImproving = improving.steps > 1 && !improving.atEnd;
  if (improving.steps > 1) {
    const tries = results[replayable.indexOf(improving.steps)]?.records[improving.step]?.tries ?? 0;
    const caption = isImproving
      ? `The best packing after try ${number(tries)}.`
      : "Play to watch the search improve.";
    players.push({ player: improving, label: "The search’s improvements", caption });
  }

  const momentOf = (result: Packed): Moment => {
    const moves = traces?.find(({ algorithm }) => algorithm === result.algorithm)?.moves;
    if (moves) return partBuilt(jobs, result, moves.slice(0, building.step));
    const record = isImproving ? result.records[improving.step] : undefined;
    if (record) return { enclosure: record, marks: () => [allBoxes(jobs, record.placements)] };
    return { enclosure: result, marks: (pick) => [{ ...allBoxes(jobs, result.placements), pick }] };
  };
  return { players, momentOf, isImproving };
}

function partBuilt(jobs: Job[], { placements }: Packed, moves: Move[]): Moment {
  const placed = moves.map(({ job }) => job);
  const last = moves.at(-1);
  const job = last && jobs[last.job];
  const ring = { ...boxes(jobs, placements, placed.slice(-1)), colors: [], labels: [] };
  return {
    marks: (explain) => [
      { ...boxes(jobs, placements, placed), pick: (at) => explain(placed[at] ?? 0) },
      { ...ring, color: "ink", hollow: true, size: 2.5, quiet: true },
    ],
    caption: job ? `${jobName(job, last.job)}. ${last.reason}` : "Nothing is placed yet.",
  };
}
