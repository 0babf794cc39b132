// A chromosome as a row of genes. Pointing at a gene, or reaching it by the arrow keys, lights up its machine.

import { note } from "#kit";
import { html, nothing } from "lit";
import { STEPS } from "./hands.ts";
import { tint } from "./rack.ts";
import type { PlacementLab, Room, Spot } from "./types.ts";

const GENES_SHOWN = 160;

export function chromosome(
  lab: PlacementLab,
  { report }: Room,
  genes: number[][],
  marked: number[] = [],
): unknown {
  const { lit } = lab.state;
  const light = (spot: Spot) => () => lab.show({ lit: spot });
  const isMarked = new Set(marked);
  let passed = 0;
  const stretch = (hosts: number[], job: number): unknown => {
    const [start, letter] = [passed, report.jobs[job]?.letter];
    passed += hosts.length;
    if (start >= GENES_SHOWN || hosts.length === 0) return nothing;
    const gene = (host: number, process: number): unknown =>
      html`<span
        class="gene ${isMarked.has(start + process) ? "marked" : ""} ${lit?.job === job && lit.host === host ? "lit" : ""}"
        @pointerenter=${light({ job, host })}
        >${host + 1}</span
      >`;
    const spoken = hosts.map(
      (host, process) => `${host + 1}${isMarked.has(start + process) ? " marked" : ""}`,
    );
    return html`<span
      class="stretch"
      role="img"
      aria-label="Job ${letter} on hosts ${spoken.join(", ")}"
      .style=${tint(job)}
    >
      <b>${letter}</b>${hosts.slice(0, GENES_SHOWN).map(gene)}
    </span>`;
  };
  const stretches = genes.map(stretch);
  // A finger leaves as soon as it lifts, so a touched gene stays lit.
  const leave = (event: PointerEvent): void => {
    if (event.pointerType !== "touch") lab.show({ lit: undefined });
  };
  const walk = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const spots = genes.flatMap((hosts, job) => [...new Set(hosts)].map((host) => ({ job, host })));
    const now = lab.state.lit;
    const at = spots.findIndex(({ job, host }) => job === now?.job && host === now.host);
    lab.show({ lit: spots.at(at < 0 ? 0 : (at + step) % spots.length) });
  };
  return html`<div
    class="chromosome"
    role="group"
    aria-label="Chromosome. The arrow keys light each job’s machines, host by host."
    tabindex="0"
    @pointerleave=${leave}
    @keydown=${walk}
    @blur=${() => lab.show({ lit: undefined })}
  >
    ${stretches}${passed > GENES_SHOWN ? note(`${passed} genes in all`) : nothing}
  </div>`;
}
