// One policy's decisions, played one at a time.

import {
  answered,
  button,
  chart,
  duration,
  type MarkSpec,
  note,
  number,
  playerControls,
  row,
  table,
} from "#kit";
import type { Decision, Decisions, Stay } from "#types/batch/answer.ts";
import { html, nothing } from "lit";
import { explainWait, focusedJob, focusedPolicy, once, policyMenu } from "./focus.ts";
import { clusterRules, GUTTER, processorAxis, timeAxis } from "./gantt.ts";
import type { Batch, BatchLab } from "./types.ts";

export function steps(lab: BatchLab, batch: Batch): unknown {
  const [policy, job] = [focusedPolicy(lab, batch), focusedJob(lab, batch)];
  const from = (lab.state.from ?? Infinity) < batch.report.jobs ? lab.state.from : undefined;
  const jumps = html`<div class="buttons">
    ${job === undefined || job === from ? nothing : button("From the chosen job", () => lab.show({ from: job }))}
    ${from === undefined ? nothing : button("From the start", () => lab.show({ from: undefined }))}
  </div>`;
  return [
    row(policyMenu(lab, batch, "Policy to follow"), jumps),
    answered(lab.answer("decisions", { policy, from }), (trace) => {
      const player = lab.player(`decisions from ${from}`, trace.decisions.length, {
        start: "first",
        rate: 0.8,
      });
      const decision = trace.decisions[player.step];
      if (!decision) return note("No job is admitted from here on, so there is nothing to decide.");
      const explain = (chosen: number): void => explainWait(lab, policy, chosen);
      return [
        outlook(trace, decision, explain),
        note("Solid boxes have run, pale ones are expected to, and dashed ones are reserved."),
        playerControls(player, "Decisions", decision.account),
        queue(decision, explain),
        trace.more
          ? note(
              `These are ${trace.decisions.length} decisions of many. Click a job, then “From the chosen job”, to go on from there.`,
            )
          : nothing,
      ];
    }),
  ];
}

/** The axis holds still through the whole trace. Far-off estimates may run past its end. */
const during = once(({ decisions, stays }: Decisions): number[] => {
  const [first, last] = [decisions[0]?.time ?? 0, decisions.at(-1)?.time ?? 0];
  const planned = [...stays, ...decisions.flatMap(({ reservations }) => reservations)];
  const latest = planned.reduce((most, { expected_end }) => Math.max(most, expected_end), last);
  return [first, last > first ? Math.min(latest, last + (last - first) / 2) : latest];
});

function outlook(trace: Decisions, { time, account, reservations }: Decision, explain: Explain): unknown {
  const boxes = (stays: Stay[], span: (stay: Stay) => [number, number], state: string): MarkSpec => ({
    kind: "boxes",
    x: stays.map((stay) => span(stay)[0]),
    x2: stays.map((stay) => span(stay)[1]),
    y: stays.map(({ low }) => low),
    y2: stays.map(({ high }) => high),
    colors: stays.map(({ job }) => job % 8),
    labels: stays.map(({ name }) => name.replace(/^Job /, "")),
    tip: (index) => {
      const stay = stays[index];
      return stay ? `${stay.name}\n${state} ${span(stay).map(duration).join(" to ")}` : "";
    },
    pick: (index) => explain(stays[index]?.job ?? 0),
  });
  const past = trace.stays.filter(({ start }) => start < time);
  const running = trace.stays.filter(({ start, end }) => start <= time && time < end);
  return chart({
    title: "What the policy sees",
    summary: account,
    height: 250,
    gutter: GUTTER,
    zoom: "decisions",
    x: timeAxis(during(trace), trace.clusters),
    // The word “now” stands above the boxes.
    y: { ...processorAxis(trace.clusters), max: 1.15 * (trace.clusters.at(-1)?.high ?? 1) },
    marks: [
      boxes(past, ({ start, end }) => [start, Math.min(end, time)], "Ran from"),
      { ...boxes(running, ({ expected_end }) => [time, expected_end], "Expected from"), opacity: 0.35 },
      {
        ...boxes(reservations, ({ start, end }) => [start, end], "Reserved from"),
        hollow: true,
        dashed: true,
        size: 2,
      },
      ...clusterRules(trace.clusters),
      { kind: "rules", x: [time], y: [], color: "ink", size: 2, labels: ["now"], quiet: true },
    ],
  });
}

type Explain = (job: number) => void;

function queue({ queue: rows, queue_length }: Decision, explain: Explain): unknown {
  if (queue_length === 0) return note("Nobody is waiting.");
  return [
    table({
      title: "The queue",
      rows,
      pageSize: 6,
      columns: [
        ["Waiting", ({ name }) => name],
        ["Why not now?", ({ reason }) => ({ value: reason, view: html`<p class="reason">${reason}</p>` })],
        ["Processors", ({ processors }) => processors],
        ["Estimate", ({ estimate }) => ({ value: estimate, view: duration(estimate) })],
      ],
      why: ({ job }) => explain(job),
    }),
    queue_length > rows.length
      ? note(`These are the oldest of ${number(queue_length)} waiting jobs.`)
      : nothing,
  ];
}
