// Moving about the tree, and changing it, by keys.

import type { Report } from "#types/managers/report.ts";
import { grow, prune } from "./edits.ts";
import { type ManagersLab, queueOf, selectedQueue, selectQueue } from "./types.ts";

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
export function followSelection({ currentTarget }: Event): void {
  const stage = (currentTarget as Element).closest(".stage");
  requestAnimationFrame(() => stage?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus());
}

export function onKey(event: KeyboardEvent, lab: ManagersLab, report: Report): void {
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
