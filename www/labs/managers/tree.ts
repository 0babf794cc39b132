// The drawn tree: cards to select, and to drag under another manager.

import { carry, icon, number } from "#kit";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { Plus, X } from "lucide";
import { face, loadOf, pile, SIGNS } from "./cards.ts";
import { canMove, canPrune, grow, isEditable, move, prune } from "./edits.ts";
import { followSelection, onKey } from "./keyboard.ts";
import { CARD, type Folded, type Layout, PILE, type Spot } from "./layout.ts";
import type { Scene } from "./scene.ts";
import { type ManagersLab, managerOf, queueOf, selectedQueue, selectQueue, TONES } from "./types.ts";
import { wires } from "./wires.ts";

/** The least and the most pixels to a unit of the layout. */
const SCALE = [1.12, 3.1] as const;

export const leastWidth = ({ width }: Layout): number => Math.round(SCALE[0] * width);

export function tree(lab: ManagersLab, scene: Scene, entersAtRoot: boolean, jobsToADot: number): unknown {
  const { layout } = scene;
  const size = `height: ${layout.height}px; min-width: ${leastWidth(layout)}px; max-width: ${SCALE[1] * layout.width}px`;
  return html`<div
    class="stage"
    role="group"
    aria-label="The tree. Arrow keys move about it, plus adds a cluster and Delete removes a branch."
    .style=${`${size}; --pile: ${(100 * PILE) / CARD}%`}
  >
    ${wires(scene, entersAtRoot)}
    ${repeat(
      layout.spots.keys(),
      (index) => index,
      (index) => card(lab, scene, index, jobsToADot),
    )}
    ${layout.folded.map((folded) => stub(lab, scene, folded))}
  </div>`;
}

const at = ({ width }: Layout, { x, y }: Spot): string =>
  `left: ${(100 * x) / width}%; top: ${y}px; width: ${(100 * CARD) / width}%`;

function card(lab: ManagersLab, scene: Scene, index: number, jobsToADot: number): unknown {
  const { report } = scene;
  const [queue, spot] = [queueOf(report, index), scene.spot(index)];
  if (!queue || !spot) return nothing;
  const [isSelected, manager] = [index === selectedQueue(lab, report), managerOf(report, index)];
  const [hasKnobs, isMovable] = [isSelected && isEditable(lab), manager > 0 && isEditable(lab)];
  const lift = (down: PointerEvent): void => {
    const cards = (down.currentTarget as Element)
      .closest(".stage")
      ?.querySelectorAll<HTMLElement>("[data-queue]");
    const parents = [...(cards ?? [])].filter(({ dataset }) =>
      canMove(report, manager, Number(dataset.queue)),
    );
    carry(down, parents, ({ dataset }) => move(lab, report, manager, Number(dataset.queue)));
  };
  const [waiting, above] = [scene.count(index, "waiting"), queueOf(report, scene.above(index) ?? -1)];
  const addition = `Add a cluster ${queue.kind === "upper" ? "under" : "beside"} ${queue.name}`;
  return html`<div
    class="station ${queue.kind} ${TONES[queue.state]} ${scene.fate(index) ?? ""}"
    .style=${at(scene.layout, spot)}
  >
    ${pile(waiting, jobsToADot)}
    <button
      type="button"
      class="face ${isMovable ? "movable" : ""}"
      data-queue=${index}
      aria-pressed=${isSelected}
      tabindex=${isSelected ? 0 : -1}
      title="${queue.name}${above ? `, under ${above.name}` : ""}: ${number(queue.flow)} of ${number(queue.capacity)} jobs a second, ${loadOf(queue)}, ${queue.state}, ${number(waiting)} waiting"
      @click=${() => selectQueue(lab, report, index)}
      @pointerdown=${isMovable ? lift : nothing}
      @keydown=${(event: KeyboardEvent) => onKey(event, lab, report)}
    >
      ${face(scene, index, queue)}
    </button>
    ${hasKnobs ? knob("grow", addition, () => grow(lab, report)) : nothing}
    ${hasKnobs && canPrune(report, manager) ? knob("prune", `Remove ${queue.name}`, () => prune(lab, report)) : nothing}
  </div>`;
}

const knob = (kind: "grow" | "prune", label: string, act: () => void): unknown =>
  html`<button
    type="button"
    class="knob ${kind}"
    tabindex="-1"
    aria-label=${label}
    title=${label}
    @click=${act}
  >
    ${icon(kind === "grow" ? Plus : X)}
  </button>`;

function stub(lab: ManagersLab, { report, layout }: Scene, { hidden, parent, ...spot }: Folded): unknown {
  const branches = hidden.flatMap((index) => report.managers[index] ?? []);
  const clusters = branches.reduce((sum, branch) => sum + branch.clusters, 0);
  const worst = (["overloaded", "critical"] as const).find((state) =>
    branches.some((one) => one.worst === state),
  );
  const siblings = report.managers[parent]?.below ?? [];
  const isAll = hidden.length === siblings.length;
  const nearest = !isAll && hidden[0] === siblings[0] ? hidden.at(-1) : hidden[0];
  const troubled = hidden.find((index) => worst && worst === report.managers[index]?.worst);
  const unfold = (event: Event): void => {
    selectQueue(lab, report, (worst === "overloaded" ? troubled : nearest) ?? 0);
    followSelection(event);
  };
  return html`<div class="station folded-away ${TONES[worst ?? "stable"]}" .style=${at(layout, spot)}>
    <button type="button" class="face" tabindex="-1" @click=${unfold}>
      <span class="name"
        >${number(hidden.length)} ${isAll ? "below" : "more"} ${worst ? icon(SIGNS[worst]) : nothing}</span
      >
      <small
        >${number(clusters)} ${clusters === 1 ? "cluster" : "clusters"}<span class="unseen">
          under ${report.managers[parent]?.name}, ${worst ?? "stable"}</span
        ></small
      >
    </button>
  </div>`;
}
