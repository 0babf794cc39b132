// Answers that a view asks the engine for, beyond the report. Each kind of question has its own worker,
// so that a long sweep does not hold up a quick "Why?".

import { type Outcome, Runner } from "../engine/runner.ts";
import type { Fault } from "../engine/types.ts";

export interface Answer<Value> {
  /** While `pending`, this is still the previous answer, so that a chart does not blink on each edit. */
  value: Value | undefined;
  pending: boolean;
  done: number | undefined;
  fault: Fault | undefined;
  cancel(): void;
}

interface Slot extends Answer<unknown> {
  runner: Runner;
  asked?: { scenario: string; question: string };
  /** Whether the latest render wanted it. */
  wanted: boolean;
  /** A scenario that has been left for another altogether, whose answers must not stand in for the new one's. */
  disowned?: string;
}

export class Questions {
  readonly #slots = new Map<string, Slot>();

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly changed: () => void,
  ) {}

  /** Asks once, as for a click. */
  async once(scenario: string, name: string, details: unknown): Promise<Outcome<unknown>> {
    return this.#ask(this.#slot(`once ${name}`), scenario, name, JSON.stringify({ [name]: details }));
  }

  /** For use while rendering: asks again only when the scenario or the details have changed. */
  live(scenario: string, name: string, details: unknown): Answer<unknown> {
    const slot = this.#slot(name);
    const asked = { scenario, question: JSON.stringify({ [name]: details }) };
    slot.wanted = true;
    if (slot.asked?.scenario === scenario && slot.asked.question === asked.question) return slot;
    if (slot.disowned !== undefined && slot.disowned !== scenario) slot.value = undefined;
    Object.assign(slot, { asked, pending: true, done: undefined, fault: undefined });
    void this.#ask(slot, scenario, name, asked.question).then((outcome) => {
      const isOvertaken = slot.asked !== asked && slot.disowned === scenario;
      if (!outcome || isOvertaken) return;
      if (slot.disowned !== scenario) slot.disowned = undefined;
      slot.value = "value" in outcome ? outcome.value : undefined;
      slot.fault = "fault" in outcome ? outcome.fault : undefined;
      slot.pending = slot.asked !== asked;
      this.changed();
    });
    return slot;
  }

  /** Another scenario is being opened. The workers stay, which is far quicker than starting new ones. */
  disown(): void {
    for (const slot of this.#slots.values()) slot.disowned = slot.asked?.scenario;
  }

  /** After a render: forgets the answers that have left the screen, and stops working on them. */
  sweep(): void {
    for (const [name, slot] of this.#slots) {
      if (slot.asked && !slot.wanted) {
        slot.runner.stop();
        this.#slots.delete(name);
      }
      slot.wanted = false;
    }
  }

  stop(): void {
    for (const slot of this.#slots.values()) slot.runner.stop();
    this.#slots.clear();
  }

  async #ask(slot: Slot, scenario: string, name: string, question: string): Promise<Outcome<unknown>> {
    const outcome = await slot.runner.do(
      (engine) => engine.ask(scenario, question),
      (done) => {
        slot.done = done;
        this.changed();
      },
    );
    if (!outcome || "fault" in outcome) return outcome;
    return { value: (JSON.parse(outcome.value) as Record<string, unknown>)[name] };
  }

  #slot(name: string): Slot {
    const slot: Slot = this.#slots.get(name) ?? {
      runner: new Runner(this.module),
      value: undefined,
      pending: false,
      done: undefined,
      fault: undefined,
      wanted: false,
      cancel: () => {
        slot.runner.stop();
        Object.assign(slot, { value: undefined, pending: false, fault: { message: "Cancelled.", path: "" } });
        this.changed();
      },
    };
    this.#slots.set(name, slot);
    return slot;
  }
}
