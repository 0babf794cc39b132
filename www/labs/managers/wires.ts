// The links of the tree and the jobs that travel along them, as one stretched SVG behind the cards.

import { html, svg } from "lit";
import { CARD, PILE, type Spot } from "./layout.ts";
import type { Scene } from "./scene.ts";
import { queueOf } from "./types.ts";

/** How long a job is seen on its way. In the model it takes no time. */
const FRAMES_A_HOP = 14;

/** A share of the way from one card's right edge, through the next one's queue, to its left edge. */
function along(from: Spot, to: Spot, share: number): Spot {
  const [start, bend] = [from.x + CARD, to.x - PILE];
  const x = start + (to.x - start) * share;
  const turned = Math.max(0, Math.min(1, (x - start) / (bend - start)));
  return { x, y: from.y + (to.y - from.y) * turned * turned * (3 - 2 * turned) };
}

/** The curve that `along` follows. */
function wire(from: Spot, to: Spot): string {
  const [start, bend] = [from.x + CARD, to.x - PILE];
  const third = (bend - start) / 3;
  return `M${start} ${from.y}C${start + third} ${from.y} ${bend - third} ${to.y} ${bend} ${to.y}H${to.x}`;
}

/** Where a job comes from when it enters the grid here: the left edge, or over the manager's shoulder. */
const door = ({ x, y }: Spot, isRoot: boolean): Spot => ({
  x: x - CARD - PILE - (isRoot ? 6 : 8),
  y: isRoot ? y : y - 27,
});

function travellers(scene: Scene, entersAtRoot: boolean): { down: string; up: string } {
  const dots = { down: "", up: "" };
  for (const { frame, from, to } of scene.film?.hops ?? []) {
    const share = (scene.frame - frame + 0.5) / FRAMES_A_HOP;
    if (share < 0 || share > 1) continue;
    const end = scene.spot(to);
    const start = end && from === to ? door(end, entersAtRoot) : scene.spot(from);
    if (!start || !end || start.x === end.x) continue;
    const { x, y } = start.x < end.x ? along(start, end, share) : along(end, start, 1 - share);
    dots[start.x < end.x ? "down" : "up"] += `M${x} ${y}h0.01`;
  }
  return dots;
}

export function wires(scene: Scene, entersAtRoot: boolean): unknown {
  const { spots, folded, width, height } = scene.layout;
  const lines = { links: "", trouble: "", healed: "", doors: "" };
  for (const index of spots.keys()) {
    const [spot, above, manager] = [scene.spot(index), scene.above(index), scene.report.managers[index]];
    const from = above === undefined ? undefined : scene.spot(above);
    if (!spot) continue;
    const link = queueOf(scene.report, index)?.worst === "overloaded" ? "trouble" : "links";
    if (from) lines[manager && manager.above !== above ? "healed" : link] += wire(from, spot);
    const hasDoor = entersAtRoot
      ? index === 0
      : manager?.kind === "first-level" && scene.fate(index) !== "gone";
    if (hasDoor) lines.doors += wire(door(spot, entersAtRoot), spot);
  }
  for (const stub of folded) {
    const from = scene.spot(scene.actingFor(stub.parent));
    if (from) lines.links += wire(from, stub);
  }
  const paths = Object.entries({ ...lines, ...travellers(scene, entersAtRoot) });
  return html`<svg
    class="wires"
    viewBox="0 0 ${width} ${height}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    ${paths.map(([name, path]) => svg`<path class=${name} d=${path} />`)}
  </svg>`;
}
