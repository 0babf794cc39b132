// A job's three key configurations, and the paper's charts of them.

import {
  answered,
  badge,
  button,
  chart,
  local,
  type MarkSpec,
  number,
  percent,
  row,
  select,
  whyButton,
} from "#kit";
import type { Sweep } from "#types/placement/answer.ts";
import type { KeyFacts } from "#types/placement/report.ts";
import { html, nothing } from "lit";
import { adopt } from "./hands.ts";
import { tint } from "./rack.ts";
import type { PlacementLab, Room } from "./types.ts";

const SHAPES = ["circle", "triangle", "square"] as const;
const COLORS = [4, 6, 2];

export const chosenJob = (lab: PlacementLab, { report }: Room): number =>
  Math.min(lab.state.job, report.jobs.length - 1);

export function jobChooser(lab: PlacementLab, room: Room): unknown {
  const { jobs } = room.report;
  if (jobs.length < 2) return nothing;
  return select(
    local(chosenJob(lab, room), (job) => lab.show({ job })),
    { label: "Job, taken alone", choices: jobs.map(({ name }, value) => ({ value, label: name })) },
  );
}

export function keys(lab: PlacementLab, room: Room): unknown {
  const job = chosenJob(lab, room);
  const processes = room.scenario.jobs[job]?.processes ?? 0;
  return [
    jobChooser(lab, room),
    html`<div class="keys">${room.report.jobs[job]?.keys.map((key) => keyCard(lab, room, job, key))}</div>`,
    answered(lab.answer("sweep", { job }), (sweep) => [
      html`<p>${sweep.finding}</p>`,
      row(sweepChart(sweep, "phi", processes), sweepChart(sweep, "throughput", processes)),
    ]),
  ];
}

function keyCard(lab: PlacementLab, { report }: Room, job: number, facts: KeyFacts): unknown {
  const { key, rule, reading, reason, machines, is_own } = facts;
  const [name, counts] = [key.toUpperCase(), report.key_configurations[job]?.[key] ?? []];
  const others = report.today.machines.filter((machine) => machine.job !== job);
  const explain = (): void => lab.why(`${name}: one step`, lab.ask("key", { job, key }));
  const shown = counts.slice(0, Math.max(8, counts.findLastIndex(Boolean) + 1));
  return html`<div class="key" role="group" aria-label=${name}>
    <p><b>${name}</b> <span class="muted">${rule}</span></p>
    ${
      reading
        ? html`<div
              class="counts"
              role="img"
              aria-label="Processes on each host: ${shown.join(", ")}"
              .style=${tint(job)}
            >
              ${shown.map((count) => html`<span class=${count > 0 ? "used" : ""}>${count || ""}</span>`)}
            </div>
            <p>
              φ = <b>${percent(reading.phi)}</b>, <b>${number(reading.throughput)}</b> Gflop/s
              ${is_own ? badge("Measured", "accent") : nothing}
            </p>
            <div class="buttons">
              ${lab.fields.at("machines").editable ? button(`Try ${name}`, () => adopt(lab, [...others, ...machines])) : nothing}
              ${whyButton(name, explain)}
            </div>`
        : html`<p>${badge("Impossible", "bad")}</p>
            <p class="note">${reason}</p>`
    }
  </div>`;
}

function sweepChart({ points, finding }: Sweep, measure: "phi" | "throughput", processes: number): unknown {
  const line = (key: number): MarkSpec => {
    const possible = points.filter(({ readings }) => readings[key]);
    return {
      kind: "line",
      name: `K${key + 1}`,
      color: COLORS[key] ?? 0,
      shape: SHAPES[key] ?? "circle",
      x: possible.map((point) => point.processes),
      y: possible.map(({ readings }) => readings[key]?.[measure] ?? 0),
    };
  };
  return chart({
    title: measure === "phi" ? "φ by processes" : "Throughput by processes",
    summary: `Each key configuration by the model. A line stops where it becomes impossible. ${finding}`,
    height: 240,
    x: { label: "Processes", ticks: "whole", min: 0 },
    y: measure === "phi" ? { label: "φ", ticks: "percent", min: 0, max: 1 } : { label: "Gflop/s", min: 0 },
    marks: [{ kind: "rules", x: [processes], y: [], color: "muted", dashed: true }, ...[2, 1, 0].map(line)],
  });
}
