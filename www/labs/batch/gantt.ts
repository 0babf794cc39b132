// One policy's schedule: time along, processors up, a box for each job.

import { chart, type ChartSpec, duration, type MarkSpec, number, percent, range } from "#kit";
import type { Band, Charts, Schedule } from "#types/batch/answer.ts";
import { explainWait, focusedJob, jobName, labelOf, once } from "./focus.ts";
import { nameOf } from "./names.ts";
import type { Batch, BatchLab } from "./types.ts";

export const MOST_LABELLED = 2000;
/** Up to this many jobs, every reservation is marked. */
export const MOST_PROMISES = 40;
export const GUTTER = 52;

const MOST_NAMED = 6;
const areNamed = ({ length }: Band[]): boolean => length > 1 && length <= MOST_NAMED;

/** It runs on past the end where the clusters' names need the room. */
export const timeAxis = ([min = 0, max = 1]: number[], clusters: Band[], label = "Time"): ChartSpec["x"] => ({
  label,
  ticks: "duration",
  min,
  max: areNamed(clusters) ? max + (max - min) / 7 : max,
});

export const processorAxis = (clusters: Band[]): ChartSpec["y"] => ({
  label: "Processors",
  ticks: "whole",
  min: 0,
  max: clusters.at(-1)?.high,
});

/** A line under each cluster's processors, with its name. */
export function clusterRules(clusters: Band[]): MarkSpec[] {
  if (clusters.length < 2) return [];
  const [y, labels] = [clusters.map(({ low }) => low), clusters.map(({ name }) => name)];
  return [{ kind: "rules", x: [], y, labels: areNamed(clusters) ? labels : [], color: "ink", size: 1.5 }];
}

const at = (column: (number | null)[], entry: number): number => column[entry] ?? 0;

/** The boxes of some pieces, between two times of each job. */
function boxes({ pieces }: Schedule, chosen: number[], from: Timed, to: Timed): MarkSpec {
  return {
    kind: "boxes",
    x: chosen.map((piece) => from(at(pieces.entry, piece))),
    x2: chosen.map((piece) => to(at(pieces.entry, piece))),
    y: chosen.map((piece) => at(pieces.low, piece)),
    y2: chosen.map((piece) => at(pieces.high, piece)),
  };
}

type Timed = (entry: number) => number;

/** A mark, and the job behind each of its shapes. */
interface Layer {
  mark: MarkSpec;
  entries: number[];
}

function layersOf(charts: Charts, schedule: Schedule): Layer[] {
  const { starts, stays, inputs, outputs, promises, pieces } = schedule;
  const all = range(pieces.entry.length);
  const start: Timed = (entry) => at(starts, entry);
  const end: Timed = (entry) => start(entry) + at(stays, entry);
  const loaded: Timed = (entry) => start(entry) + at(inputs, entry);
  const computed: Timed = (entry) => end(entry) - at(outputs, entry);
  const isSmall = starts.length <= MOST_LABELLED;
  const layer = (
    from: Timed,
    to: Timed,
    label: (entry: number) => string,
    look: Partial<MarkSpec>,
  ): Layer => {
    const chosen = all.filter((piece) => from(at(pieces.entry, piece)) < to(at(pieces.entry, piece)));
    const entries = chosen.map((piece) => at(pieces.entry, piece));
    const colors = entries.map((entry) => (isSmall ? entry : (charts.users[entry] ?? entry)) % 8);
    const labels = isSmall ? entries.map(label) : [];
    return { entries, mark: { ...boxes(schedule, chosen, from, to), colors, labels, ...look } };
  };
  const layers = [layer(loaded, computed, (entry) => labelOf(charts, entry), {})];
  if (inputs.length > 0) {
    layers.push(
      layer(start, loaded, () => "in", { opacity: 0.3 }),
      layer(computed, end, () => "out", { opacity: 0.3 }),
    );
  }
  if (starts.length <= MOST_PROMISES) {
    const isFirstPiece = (piece: number): boolean => pieces.entry[piece] !== pieces.entry[piece - 1];
    const booked = all.filter((piece) => isFirstPiece(piece) && promises[at(pieces.entry, piece)]);
    const entries = booked.map((piece) => at(pieces.entry, piece));
    const x = entries.map((entry) => at(promises, entry));
    const y = booked.map((piece) => (at(pieces.low, piece) + at(pieces.high, piece)) / 2);
    layers.push({ entries, mark: { kind: "points", x, y, shape: "diamond", hollow: true, color: "ink" } });
  }
  return layers;
}

const layers = once((charts: Charts) => once((schedule: Schedule) => layersOf(charts, schedule)));

function tipOf(charts: Charts, schedule: Schedule, entry: number): string {
  const [submit, start] = [at(charts.submits, entry), at(schedule.starts, entry)];
  const [user, promise] = [charts.users[entry], schedule.promises[entry]];
  const moving = at(schedule.inputs, entry) + at(schedule.outputs, entry);
  const lines = [
    `${jobName(charts, entry)}${user === null ? "" : `, user ${user}`}`,
    `Width ${number(at(charts.processors, entry))}, for ${duration(at(schedule.stays, entry))}`,
    moving > 0 && `Of that, ${duration(moving)} moving data`,
    `Arrived at ${duration(submit)}, waited ${duration(start - submit)}`,
    promise && `First reserved for ${duration(promise)}`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** An outline round the chosen job, an arrow for its wait, and a rule at its reservation. */
function highlight(charts: Charts, schedule: Schedule, entry: number): MarkSpec[] {
  const { pieces, starts, stays, promises } = schedule;
  const first = pieces.entry.indexOf(entry);
  if (first < 0) return [];
  const own = range(pieces.entry.lastIndexOf(entry) + 1 - first).map((piece) => first + piece);
  const [submit, start, promise] = [at(charts.submits, entry), at(starts, entry), promises[entry]];
  const y = [0.85 * at(pieces.low, first) + 0.15 * at(pieces.high, first)];
  const outline = boxes(
    schedule,
    own,
    () => start,
    () => start + at(stays, entry),
  );
  const marks: MarkSpec[] = [{ ...outline, hollow: true, size: 2.5 }];
  if (start > submit) marks.push({ kind: "arrows", x: [submit], y, x2: [start], y2: y, size: 2 });
  if (promise) marks.push({ kind: "rules", x: [promise], y: [], dashed: true, labels: ["reserved"] });
  return marks.map((mark) => ({ ...mark, color: "ink", quiet: true }));
}

export function gantt(
  lab: BatchLab,
  batch: Batch,
  charts: Charts,
  schedule: Schedule,
  among: Schedule[],
): unknown {
  const isLast = schedule === among.at(-1);
  const { policy } = schedule;
  const result = batch.report.results.find((outcome) => outcome.policy === policy);
  const job = focusedJob(lab, batch);
  const marks = layers(charts)(schedule).map(({ mark, entries }): MarkSpec => ({
    ...mark,
    tip: (index) => tipOf(charts, schedule, at(entries, index)),
    pick: (index) => explainWait(lab, policy, charts.first + at(entries, index)),
  }));
  const figures = result
    ? `: ${duration(result.makespan)} in all, mean wait ${duration(result.mean_wait)}`
    : "";
  return chart({
    title: nameOf(policy) + figures,
    summary: `Each job is a box, as long as its stay and as tall as its processors. The machine is ${percent(result?.idle_share ?? 0)} idle.`,
    height: (among.length > 2 ? 140 : 180) + 30 * Math.min(4, charts.clusters.length) + (isLast ? 18 : 0),
    zoom: "time",
    gutter: GUTTER,
    click: job === undefined ? undefined : () => lab.show({ job: undefined }),
    x: timeAxis(charts.during, charts.clusters, isLast ? "Time" : ""),
    y: processorAxis(charts.clusters),
    marks: [
      ...marks,
      ...clusterRules(charts.clusters),
      ...(job === undefined ? [] : highlight(charts, schedule, job - charts.first)),
    ],
  });
}
