// The queue and the machine over time, and how waits and slowdowns are shared out.

import { chart, duration, type MarkSpec, note, number, percent, row } from "#kit";
import type { Charts, Policy } from "#types/batch/answer.ts";
import { nothing } from "lit";
import { GUTTER, timeAxis } from "./gantt.ts";
import { nameOf, placeOf } from "./names.ts";

type CurveName = "queue" | "utilisation" | "waits" | "slowdowns";

/** Each line is thinner than the one under it, so that lines which coincide can all be seen. */
function lines({ schedules }: Charts, policies: Policy[], name: CurveName): MarkSpec[] {
  const drawn = schedules.filter(({ policy }) => policies.includes(policy));
  return drawn.map(({ policy, curves }, index) => ({
    kind: "steps",
    name: nameOf(policy),
    color: placeOf(policy),
    size: Math.max(1.25, 3 - 0.8 * index),
    dashed: index % 3 === 2,
    ...curves[name],
  }));
}

/** For a summary: the greatest value along one axis, under each policy. */
const peaks = (marks: MarkSpec[], axis: "x" | "y", write: (value: number) => string): string =>
  marks.map((mark) => `${write(Math.max(0, ...mark[axis]))} under ${mark.name}`).join(", ");

export function overTime(charts: Charts, policies: Policy[]): unknown {
  const { averaged, queue } = charts.schedules[0]?.curves ?? {};
  const [queues, uses] = [lines(charts, policies, "queue"), lines(charts, policies, "utilisation")];
  const [first = 0, second = 0] = queue?.x ?? [];
  // Means over long stretches would mislead under a schedule that is zoomed in to single jobs.
  const shared = {
    height: 230,
    zoom: averaged ? "means" : "time",
    gutter: GUTTER,
    x: timeAxis(charts.during, charts.clusters),
  };
  return [
    chart({
      ...shared,
      title: "Queue length",
      summary: `How many jobs are waiting at each moment. It peaks at ${peaks(queues, "y", number)}.`,
      y: { label: "Jobs waiting", ticks: "whole", min: 0 },
      marks: queues,
    }),
    chart({
      ...shared,
      title: "Utilisation",
      summary: `The share of processors that are computing at each moment. It peaks at ${peaks(uses, "y", percent)}.`,
      y: { label: "Computing", ticks: "percent", min: 0, max: 1 },
      marks: uses,
    }),
    averaged ? note(`Each step is the mean over ${duration(second - first)}.`) : nothing,
  ];
}

export function distributions(charts: Charts, policies: Policy[]): unknown {
  const [waits, slowdowns] = [lines(charts, policies, "waits"), lines(charts, policies, "slowdowns")];
  const y = { label: "Share of jobs", ticks: "percent", min: 0, max: 1 } as const;
  return [
    row(
      chart({
        title: "Waits",
        summary: `The share of jobs that waited no longer than each time. The longest wait is ${peaks(waits, "x", duration)}.`,
        x: { label: "Waited at most", ticks: "duration", min: 0 },
        y,
        marks: waits,
      }),
      chart({
        title: "Slowdowns",
        summary: `The share of jobs whose bounded slowdown is no more than each value. The worst is ${peaks(slowdowns, "x", number)}.`,
        x: { label: "Slowed at most (times)", ticks: "log", min: 1 },
        y,
        marks: slowdowns,
      }),
    ),
    note(
      "Higher and further left is better. Slowdown is (wait + run) / run, with a run counted as at least 10 s.",
    ),
  ];
}
