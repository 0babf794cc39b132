// One child of the real run: selection, crossover, mutation and evaluation.

import { answered, button, number, playerControls } from "#kit";
import type { Strand } from "#types/placement/answer.ts";
import { html, nothing } from "lit";
import { chromosome } from "./chromosome.ts";
import { rack, tokensOf } from "./rack.ts";
import type { PlacementLab, Room } from "./types.ts";

export function breeding(lab: PlacementLab, room: Room): unknown {
  const { generations, population, elite } = room.scenario.genetic;
  const generation = Math.min(lab.state.generation, generations);
  const child = lab.state.child === null ? null : lab.state.child % (population - elite);
  const answer = lab.answer("breeding", { generation, child });
  const place = (child ?? answer.value?.child ?? 0) + 1;
  const choose = (event: Event): void =>
    lab.show({ generation: (event.target as HTMLInputElement).valueAsNumber, child: null });
  const strand = ({ label, fitness, marked, in_focus, chromosome: genes }: Strand): unknown =>
    html`<div class="strand ${in_focus ? "focus" : ""}">
      <p><b>${label}</b> <span class="muted">${fitness === null ? nothing : number(fitness)}</span></p>
      ${chromosome(lab, room, genes, marked)}
    </div>`;
  return [
    html`<div class="inspector">
      <span>Child ${place} of generation ${generation}</span>
      <input
        type="range"
        aria-label="Generation of the child"
        min="1"
        max=${generations}
        .value=${String(generation)}
        @input=${choose}
      />
      ${button("Another child", () => lab.show({ child: place }))}
    </div>`,
    answered(answer, ({ stages }) => {
      const player = lab.player("breeding", stages.length, { start: "first", rate: 0.4 });
      const stage = stages[player.step];
      if (!stage) return nothing;
      return [
        playerControls(player, "Breeding", html`<b>${stage.title}.</b> ${stage.text}`),
        html`<div class="strands">${stage.strands.map(strand)}</div>`,
        rack(room, tokensOf(stage.layout, lab.state.lit), { uses: stage.layout.hosts, small: true }),
      ];
    }),
  ];
}
