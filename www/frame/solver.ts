// Keeps a report in step with the scenario. The last good one stays while the scenario has a fault.

import { Runner } from "../engine/runner.ts";
import type { Fault, LabTypes } from "../engine/types.ts";

/** A report with the scenario that it answers, which may be an edit behind the one in the editor. */
export interface Solved<T extends LabTypes> {
  scenario: T["scenario"];
  report: T["report"];
  json: string;
  /** A snapshot of a run that has not finished. */
  partial: boolean;
}

export class Solver<T extends LabTypes> {
  solved: Solved<T> | undefined;
  fault: Fault | undefined;
  running = false;
  cancelled = false;
  /** From 0 to 1, once a run has been long enough to say. */
  done: number | undefined;
  readonly #runner: Runner;
  #latest = 0;

  constructor(
    module: WebAssembly.Module,
    private readonly changed: () => void,
  ) {
    this.#runner = new Runner(module);
  }

  async solve(scenario: T["scenario"], json: string): Promise<void> {
    const turn = ++this.#latest;
    const show = (report: string, partial: boolean): void => {
      this.solved = { scenario, json, partial, report: JSON.parse(report) as T["report"] };
    };
    Object.assign(this, { running: true, cancelled: false, done: undefined });
    this.changed();
    const outcome = await this.#runner.do(
      (engine) => engine.run(json),
      (done, snapshot) => {
        if (turn !== this.#latest) return;
        Object.assign(this, { done, fault: undefined });
        if (snapshot) show(snapshot, true);
        this.changed();
      },
    );
    if (!outcome) return;
    // A report that an edit has overtaken is still newer than the one on screen, and keeps a drag smooth.
    if ("value" in outcome) show(outcome.value, false);
    if (turn === this.#latest) {
      this.running = false;
      this.fault = "fault" in outcome ? outcome.fault : undefined;
    }
    this.changed();
  }

  cancel(): void {
    this.#runner.stop();
    this.cancelled ||= this.running;
    this.running = false;
    this.changed();
  }
}
