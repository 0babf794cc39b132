// The tree as it stands in one frame of the film.

import type { Film } from "#types/managers/answer.ts";
import type { Incident, Report } from "#types/managers/report.ts";
import type { Layout, Spot } from "./layout.ts";
import { managerOf, queueOf } from "./types.ts";

export class Scene {
  readonly time: number;
  /** The failures and healings so far. */
  readonly past: Incident[];
  readonly #heirs = new Map<number, number>();

  constructor(
    readonly report: Report,
    readonly layout: Layout,
    readonly film: Film | undefined,
    readonly frame: number,
  ) {
    this.time = film ? film.from + ((film.to - film.from) * frame) / (film.arrived.length - 1) : 0;
    this.past = report.run?.incidents.filter(({ time }) => time <= this.time) ?? [];
    for (const { manager, change } of this.past) {
      if (typeof change === "object") this.#heirs.set(manager, change.replaced_by);
    }
  }

  /** Failed, and not yet noticed; or replaced for good. */
  fate(index: number): "silent" | "gone" | undefined {
    if (this.#heirs.has(managerOf(this.report, index))) return "gone";
    return this.past.findLast((incident) => incident.manager === index)?.change === "fails"
      ? "silent"
      : undefined;
  }

  /** The queue that now stands above this one. */
  above(index: number): number | undefined {
    const above = queueOf(this.report, index)?.above ?? undefined;
    if (above === undefined || index >= this.report.managers.length) return above;
    const acting = this.actingFor(above);
    return acting === index || this.#heirs.has(index) ? undefined : acting;
  }

  actingFor(manager: number): number {
    const heir = this.#heirs.get(manager);
    return heir === undefined ? manager : this.actingFor(heir);
  }

  /** A manager that has become the root changes places with the old one. */
  spot(index: number): Spot | undefined {
    const [root, { spots }] = [this.actingFor(0), this.layout];
    return spots.get(!spots.has(root) ? index : index === root ? 0 : index === 0 ? root : index);
  }

  /** A time in the film, to a few hundredths of its length. */
  written(time: number): string {
    const length = this.film ? this.film.to - this.film.from : 1;
    return time.toFixed(Math.max(0, Math.min(20, 2 - Math.floor(Math.log10(length)))));
  }

  count(index: number, what: "waiting" | "busy"): number {
    return this.film?.queues.find(({ queue }) => queue === index)?.[what][this.frame] ?? 0;
  }
}
