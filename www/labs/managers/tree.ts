// The drawn tree: cards to select, by pointer or arrow keys, and to drag under another manager.

import { icon, number } from "#kit";
import type { Report } from "#types/managers/report.ts";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { Plus, X } from "lucide";
import { face, loadOf, pile, SIGNS } from "./cards.ts";
import { addCluster, canMove, copy, editTree, isEditable, move, pathOf, remove } from "./edits.ts";
import { CARD, type Folded, PILE, type Spot } from "./layout.ts";
import type { Scene } from "./scene.ts";
import { type ManagersLab, queueOf, selectedManager, selectedQueue, selectQueue, TONES } from "./types.ts";
import { wires } from "./wires.ts";

/** The least and the most pixels to a unit of the layout. */
const SCALE = [1.08, 3.1] as const;

export function grow(lab: ManagersLab, report: Report): void {
  const manager = selectedManager(lab, report);
  editTree(lab, pathOf(report, manager), report.managers[manager]?.kind === "upper" ? addCluster : copy);
}

export const canPrune = (report: Report, manager: number): boolean =>
  report.managers[manager]?.clusters !== report.clusters.length;

export function prune(lab: ManagersLab, report: Report): void {
  const manager = selectedManager(lab, report);
  if (!canPrune(report, manager) || !isEditable(lab)) return;
  editTree(lab, pathOf(report, manager), remove);
  lab.show({ manager: report.managers[manager]?.above ?? 0, cluster: false });
}

function neighbour(report: Report, index: number, key: string): number | undefined {
  const { above = null, below = [] } = queueOf(report, index) ?? {};
  if (key === "ArrowLeft") return above ?? undefined;
  if (key === "ArrowRight") return below[0];
  const step = key === "ArrowUp" ? -1 : 1;
  if (index >= report.managers.length) {
    return report.clusters[index - report.managers.length + step] && index + step;
  }
  const siblings = report.managers[above ?? -1]?.below ?? [];
  return siblings[siblings.indexOf(index) + step];
}

/** The selected card may be drawn only by the render to come. */
function followSelection({ currentTarget }: Event): void {
  const stage = (currentTarget as Element).closest(".stage");
  requestAnimationFrame(() => stage?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus());
}

function onKey(event: KeyboardEvent, lab: ManagersLab, report: Report): void {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Delete" || key === "Backspace") prune(lab, report);
  else if (key === "+" || key === "Insert") grow(lab, report);
  else if (key.startsWith("Arrow")) {
    const selected = selectedQueue(lab, report);
    selectQueue(lab, report, neighbour(report, selected, key) ?? selected);
  } else return;
  event.preventDefault();
  followSelection(event);
}

export function tree(lab: ManagersLab, scene: Scene, entersAtRoot: boolean, jobsToADot: number): unknown {
  const { report, layout } = scene;
  const [selected, editable] = [selectedQueue(lab, report), isEditable(lab)];
  const share = (units: number): string => `${(100 * units) / layout.width}%`;
  const at = ({ x, y }: Spot): string => `left: ${share(x)}; top: ${y}px; width: ${share(CARD)}`;

  const card = (index: number): unknown => {
    const [queue, spot] = [queueOf(report, index), scene.spot(index)];
    if (!queue || !spot) return nothing;
    const [isSelected, manager] = [index === selected, selectedManager(lab, report)];
    const pick = (): void => selectQueue(lab, report, index);
    const offer = (event: DragEvent): void => {
      const isBranch = event.dataTransfer?.types.includes("application/x-manager");
      if (isBranch && canMove(report, manager, index)) event.preventDefault();
    };
    const lift = (event: DragEvent): void => {
      event.dataTransfer?.setData("application/x-manager", queue.name);
      pick();
    };
    const knob = (kind: string, label: string, act: () => void): unknown =>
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
    const addition =
      queue.kind === "upper" ? `Add a cluster under ${queue.name}` : `Add a cluster beside ${queue.name}`;
    return html`<div
      class="station ${queue.kind} ${TONES[queue.state]} ${scene.fate(index) ?? ""}"
      .style=${at(spot)}
      draggable=${editable && index > 0 ? "true" : "false"}
      @dragstart=${lift}
      @dragover=${offer}
      @drop=${(event: DragEvent) => event.dataTransfer?.files.length || move(lab, report, manager, index)}
    >
      ${pile(scene.count(index, "waiting"), jobsToADot)}
      <button
        type="button"
        class="face"
        data-queue=${index}
        aria-pressed=${isSelected}
        tabindex=${isSelected ? 0 : -1}
        title="${queue.name}: ${number(queue.flow)} of ${number(queue.capacity)} jobs a second, ${loadOf(queue)}, ${queue.state}"
        @click=${pick}
        @keydown=${(event: KeyboardEvent) => onKey(event, lab, report)}
      >
        ${face(scene, index, queue)}
      </button>
      ${isSelected && editable ? knob("grow", addition, () => grow(lab, report)) : nothing}
      ${isSelected && editable && canPrune(report, manager) ? knob("prune", `Remove ${queue.name}`, () => prune(lab, report)) : nothing}
    </div>`;
  };

  const stub = ({ hidden, parent, ...spot }: Folded): unknown => {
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
    return html`<div class="station folded-away ${TONES[worst ?? "stable"]}" .style=${at(spot)}>
      <button type="button" class="face" tabindex="-1" @click=${unfold}>
        <span class="name"
          >${number(hidden.length)} ${isAll ? "below" : "more"} ${worst ? icon(SIGNS[worst]) : nothing}</span
        >
        <small
          >${number(clusters)} ${clusters === 1 ? "cluster" : "clusters"}<span class="unseen"
            >, ${worst ?? "stable"}</span
          ></small
        >
      </button>
    </div>`;
  };

  const [least, most] = SCALE.map((pixels) => Math.round(pixels * layout.width));
  return html`<div class="scroller">
    <div
      class="stage"
      role="group"
      aria-label="The tree. Arrow keys move about it, plus adds a cluster and Delete removes a branch."
      .style=${`height: ${layout.height}px; min-width: ${least}px; max-width: ${most}px; --pile: ${(100 * PILE) / CARD}%`}
    >
      ${wires(scene, entersAtRoot)} ${repeat(layout.spots.keys(), (index) => index, card)}
      ${layout.folded.map(stub)}
    </div>
  </div>`;
}
