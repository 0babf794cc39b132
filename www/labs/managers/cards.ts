// One queue of the tree: its card, and the pile of jobs that wait in front of it.

import { icon, number, percent, powerBelow, range } from "#kit";
import type { QueueReport } from "#types/managers/report.ts";
import { html, nothing } from "lit";
import { ChevronsUp, TriangleAlert } from "lucide";
import type { Scene } from "./scene.ts";

const PILE_ROWS = 5;
const PILE_DOTS = 8 * PILE_ROWS;
const MOST_MODULES_DRAWN = 30;

export const SIGNS = { stable: undefined, critical: TriangleAlert, overloaded: ChevronsUp };

export const modulesOf = (count: number): string => `${number(count)} ${count === 1 ? "module" : "modules"}`;

/** It reads 100% only for a queue that is critical. */
export function loadOf({ utilisation, state }: QueueReport): string {
  const written = percent(utilisation);
  return written !== "100%" || state === "critical" ? written : state === "stable" ? "<100%" : ">100%";
}

/** The round number of jobs to a dot at which the film's longest queue still fits its pile. */
export function jobsToADot({ film }: Scene): number {
  const longest = Math.max(1, ...(film?.queues.map(({ waiting }) => Math.max(...waiting)) ?? []));
  const unit = Math.max(1, powerBelow(longest / PILE_DOTS));
  return (
    unit *
    ([1, 1.5, 2, 3, 4, 5, 6, 8].find(
      (step) => Number.isInteger(step * unit) && step * unit * PILE_DOTS >= longest,
    ) ?? 10)
  );
}

/** It fills from the card backwards, each column from the middle out. */
export function pile(waiting: number, jobsToADot: number): unknown {
  const dot = (at: number): string => {
    const row = at % PILE_ROWS;
    return `M${7.4 - Math.floor(at / PILE_ROWS)} ${2.5 + Math.ceil(row / 2) * (row % 2 ? -1 : 1)}h0.01`;
  };
  const dots = range(Math.ceil(waiting / jobsToADot))
    .map(dot)
    .join("");
  return html`<span class="pile" aria-hidden="true">
    <svg viewBox="0 0 8 5" preserveAspectRatio="xMaxYMid meet">
      <path class="ground" d=${dots} />
      <path d=${dots} />
    </svg>
    <b>${waiting > 0 ? number(waiting) : ""}</b>
  </span>`;
}

/** A cell for each module, or for each few in a large cluster, lit while it runs a job. */
function modules(count: number, busy: number): unknown {
  const cells = Math.min(count, MOST_MODULES_DRAWN);
  const upTo = (end: number): string =>
    range(end)
      .map((at) => `M${at} 0h0.75v1h-0.75z`)
      .join("");
  return html`<svg
    class="modules"
    viewBox="0 0 ${cells - 0.25} 1"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <path d=${upTo(cells)} />
    <path class="busy" d=${upTo(Math.min(cells, Math.round((busy * cells) / count)))} />
  </svg>`;
}

export function face(scene: Scene, index: number, queue: QueueReport): unknown {
  const [fate, sign, isCluster] = [scene.fate(index), SIGNS[queue.state], queue.kind === "cluster"];
  const size = isCluster ? modulesOf(queue.modules) : `${number(queue.capacity)} jobs/s`;
  const standing =
    fate !== undefined
      ? html`<b>${isCluster ? "cut off" : fate === "silent" ? "down" : "gone"}</b>`
      : queue.failed
        ? html`<b>–</b><i>will fail</i>`
        : html`<b>${queue.basis === "estimated" ? "≈" : ""}${loadOf(queue)}</b
            >${sign ? icon(sign) : nothing}<i>${queue.state}</i>`;
  return html`<span class="name"
      ><span>${queue.name}</span>
      <i>${size}</i>${isCluster ? html`<i class="brief">×${number(queue.modules)}</i>` : nothing}</span
    >
    <span class="standing">${standing}</span>
    ${
      isCluster
        ? modules(queue.modules, scene.count(index, "busy"))
        : html`<span class="meter"
            ><span .style=${`width: ${100 * Math.min(1, queue.utilisation)}%`}></span
          ></span>`
    }`;
}
