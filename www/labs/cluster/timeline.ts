// Tasks on executors over time. A run with too many tasks to draw shows each executor's load instead.

import { chart, type Handle, type MarkSpec, number, percent } from "#kit";
import type { Dashboard, Span } from "#types/cluster/answer.ts";
import { busyUntil } from "./watching.ts";
import { seconds } from "./words.ts";

interface Options {
  /** Nothing later is drawn. */
  now: number;
  /** Whether the boxes carry their jobs' names, or else their numbers. */
  named: boolean;
  switches: Handle[];
  pick(span: Span): void;
  seek(time: number): void;
}

/** The part of an executor's band that its cores fill. */
const BAND = 0.88;
/** The summary is read aloud, so it stops at this many executors. */
const MOST_TOLD = 8;

export function timeline(film: Dashboard, options: Options): unknown {
  const { now, switches } = options;
  const cores = film.executors.reduce((sum, executor) => sum + executor.cores, 0);
  const { end } = film;
  const busy = film.executors
    .slice(0, MOST_TOLD)
    .map((track) => `${track.name} ${percent(busyUntil(track, film.frames.length - 1))}`);
  const guide = { kind: "rules", y: [], quiet: true } satisfies Partial<MarkSpec>;
  return chart({
    title: `${film.label}: ${film.spans ? "tasks on cores" : "how busy each executor is"}`,
    summary: `What each executor does from ${seconds(film.start)} to ${seconds(end)}. They are busy for this share of the time: ${busy.join(", ")}.`,
    x: { label: "Time (s)", min: film.start, max: end },
    y: { categories: film.executors.map(({ name }) => name) },
    height: Math.min(360, 88 + Math.max(film.executors.length * 26, cores * 18, 80)),
    zoom: "time",
    marks: [
      ...(film.spans ? taskMarks(film, film.spans, options) : [loadMark(film, now)]),
      { ...guide, x: switches.map(({ x }) => x), color: "accent", dashed: true },
      { ...guide, x: now < end ? [now] : [], color: "ink" },
    ],
    handles: switches,
    click: (time) => options.seek(time),
  });
}

function taskMarks(film: Dashboard, all: Span[], options: Options): MarkSpec[] {
  const { now } = options;
  const edge = ({ executor }: Span, core: number): number =>
    executor + BAND * (core / (film.executors[executor]?.cores ?? 1) - 0.5);
  const boxes = (spans: Span[]) => ({
    kind: "boxes" as const,
    x: spans.map(({ start }) => start),
    x2: spans.map(({ end }) => Math.min(end, now)),
    y: spans.map((span) => edge(span, span.core)),
    y2: spans.map((span) => edge(span, span.core + span.cores)),
  });
  const begun = all.filter(({ start }) => start <= now);
  const sign = (name: string, has: (span: Span) => boolean, style: Partial<MarkSpec>): MarkSpec[] => {
    const spans = begun.filter(has);
    const x = spans.map(({ start, end }) => (start + Math.min(end, now)) / 2);
    const y = spans.map((span) => edge(span, span.core + span.cores / 2));
    return all.some(has)
      ? [{ kind: "points", name, x, y, size: 3, color: "ink", quiet: true, ...style }]
      : [];
  };
  const isMarked = ({ split, spills, fails }: Span): boolean => split || spills || fails;
  const label = (span: Span): string => (options.named ? span.job_name : String(span.job + 1));
  return [
    {
      ...boxes(begun),
      colors: begun.map(({ job }) => job),
      labels: begun.map((span) => (isMarked(span) ? "" : label(span))),
      tip: (index) => (begun[index] ? describe(begun[index]) : ""),
      pick: (index) => begun[index] && options.pick(begun[index]),
    },
    ...sign("Part of a split partition", ({ split, spills, fails }) => split && !spills && !fails, {
      shape: "diamond",
    }),
    ...sign("Spills to disk", ({ spills }) => spills, { shape: "triangle" }),
    ...sign("Runs out of memory", ({ fails }) => fails, { shape: "circle", hollow: true }),
  ];
}

function describe(span: Span): string {
  const lines = [
    `${span.job_name}, stage ${span.stage}, task ${span.task}`,
    `${seconds(span.start)} to ${seconds(span.end)}, with ${number(span.memory)} GiB`,
    span.split && "Part of a split partition",
    span.spills && "Spills to disk",
    span.fails && "Runs out of memory",
  ];
  return lines.filter(Boolean).join("\n");
}

function loadMark(film: Dashboard, now: number): MarkSpec {
  const frames = film.frames.filter(({ time }) => time <= now);
  const cells = film.executors.flatMap(({ name, load }, row) =>
    frames.map(({ time }, step) => ({ name, row, time, load: load[step] ?? 0 })),
  );
  return {
    kind: "boxes",
    name: "The stronger the colour, the busier",
    x: cells.map(({ time }) => time - film.step),
    x2: cells.map(({ time }) => time),
    y: cells.map(({ row }) => row - BAND / 2),
    y2: cells.map(({ row }) => row + BAND / 2),
    color: 0,
    shades: cells.map(({ load }) => load),
    tip: (index) => `${cells[index]?.name}: ${percent(cells[index]?.load ?? 0)} busy`,
  };
}
