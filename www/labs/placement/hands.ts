// Changing a configuration by hand. Whichever one is on show, the changed one becomes today's.

import { carry, iconButton, local, note, percent, range, segmented, select } from "#kit";
import type { Layout, Machine } from "#types/placement/report.ts";
import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import { X } from "lucide";
import { describe, face, tint, type Token } from "./rack.ts";
import type { PlacementLab } from "./types.ts";

export const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function adopt(lab: PlacementLab, machines: Machine[], selected?: number): void {
  lab.edit({ ...lab.scenario, machines });
  lab.show({ shown: "today", selected });
}

/** A machine that moves is drawn anew on its new host, and takes back the focus that it lost. */
function keepFocus(element: Element | undefined): void {
  queueMicrotask(() => {
    if (element instanceof HTMLElement && document.activeElement === document.body) element.focus();
  });
}

export class Hands {
  readonly #lab: PlacementLab;
  readonly #layout: Layout;
  readonly #selected: number | undefined;

  constructor(lab: PlacementLab, layout: Layout) {
    const { selected } = lab.state;
    this.#lab = lab;
    this.#layout = layout;
    this.#selected = selected !== undefined && selected < layout.machines.length ? selected : undefined;
  }

  /** Quick key presses outrun the engine, so each builds on the scenario while the picture is behind. */
  get #machines(): Machine[] {
    const { scenario, solved, state } = this.#lab;
    const isAhead = state.shown === "today" && scenario.machines !== solved?.scenario.machines;
    const { machines } = this.#layout;
    return isAhead && scenario.machines.length === machines.length ? scenario.machines : machines;
  }

  #move(index: number, host: number, selected: number | undefined): void {
    const machine = this.#machines[index];
    if (machine && machine.host !== host)
      adopt(this.#lab, this.#machines.with(index, { ...machine, host }), selected);
  }

  async #resize(machine: number, processors: number): Promise<void> {
    const resized = await this.#lab.ask("resize", { machines: this.#machines, machine, processors });
    if (resized) adopt(this.#lab, resized.machines, resized.machine);
  }

  #lift(down: PointerEvent, index: number): void {
    const hosts = (down.currentTarget as Element).closest(".rack")?.querySelectorAll<HTMLElement>(".host");
    carry(down, [...(hosts ?? [])], ({ dataset }) => this.#move(index, Number(dataset.host), undefined));
  }

  #onKey(event: KeyboardEvent, index: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, hosts] = [STEPS[event.key], this.#layout.hosts.length];
    if (step) this.#move(index, ((this.#machines[index]?.host ?? 0) + step + hosts) % hosts, index);
    else if (/^[1-4]$/.test(event.key)) void this.#resize(index, Number(event.key));
    else if (event.key === "Escape") this.#lab.show({ selected: undefined });
    else return;
    event.preventDefault();
  }

  token(token: Token): unknown {
    const { index } = token;
    const isSelected = index === this.#selected;
    const trace = (): void => this.#lab.show({ traced: token.machine.job });
    return html`<button
      type="button"
      class="machine"
      data-machine=${index}
      aria-label=${describe(token)}
      aria-description="${percent(token.load)} busy"
      aria-pressed=${isSelected}
      .style=${tint(token.machine.job)}
      ${ref(isSelected ? keepFocus : undefined)}
      @pointerenter=${trace}
      @focus=${trace}
      @click=${() => this.#lab.show({ selected: isSelected ? undefined : index })}
      @pointerdown=${(event: PointerEvent) => this.#lift(event, index)}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event, index)}
    >
      ${face(token)}
    </button>`;
  }

  /** The second click of click-then-click. */
  land(host: number): void {
    if (this.#selected !== undefined) this.#move(this.#selected, host, this.#selected);
  }

  landing(host: number): unknown {
    const index = this.#selected;
    if (index === undefined || this.#layout.machines[index]?.host === host) return undefined;
    return html`<button
      type="button"
      class="landing"
      aria-label="Move here: ${this.#layout.nodes[index]?.label} to host ${host + 1}"
      @click=${() => this.land(host)}
    >
      Move here
    </button>`;
  }

  inspector(): unknown {
    const index = this.#selected ?? -1;
    const machine = this.#layout.machines[index];
    if (!machine) {
      return html`<div class="inspector">
        ${note("Drag a machine to another host, or click it to move or resize it. From the keyboard, the arrow keys move it and 1 to 4 set its virtual processors.")}
      </div>`;
    }
    const processors = local(machine.processors, (count) => void this.#resize(index, count));
    const host = local(machine.host, (chosen) => this.#move(index, chosen, index));
    const letGo = ({ currentTarget }: Event): void => {
      const held = (currentTarget as Element)
        .closest(".picture")
        ?.querySelector<HTMLElement>(`[data-machine="${index}"]`);
      held?.focus();
      this.#lab.show({ selected: undefined });
    };
    return html`<div class="inspector open">
      <b>${this.#layout.nodes[index]?.label}</b>
      <span class="muted">Processors</span>
      ${segmented(processors, {
        label: "Virtual processors",
        bare: true,
        choices: [1, 2, 3, 4]
          .slice(0, this.#lab.solved?.scenario.jobs[machine.job]?.processes)
          .map((value) => ({ value, label: String(value) })),
      })}
      ${select(host, {
        label: "Its host",
        bare: true,
        choices: range(this.#layout.hosts.length).map((value) => ({ value, label: `Host ${value + 1}` })),
      })}
      ${iconButton(X, "Let go", letGo)}
    </div>`;
  }
}
