// The links of the tree and the jobs that travel along them, as one stretched SVG behind the cards.

import { html, svg } from "lit";
import { CARD, PILE, type Spot } from "./layout.ts";
import type { Scene } from "./scene.ts";
import { queueOf } from "./types.ts";

/** How long a job is seen on its way. In the model it takes no time. */
const FRAMES_A_HOP = 14;
/** In an outline, how far in from a card's left edge the links to its children leave. */
const TRUNK = 6;

/** The way from one card, through the next one's queue, to its left edge. */
interface Route {
  path: string;
  along(share: number): Spot;
}

/** From the right edge of the first card. */
function curve(from: Spot, to: Spot): Route {
  const [start, bend] = [from.x + CARD, to.x - PILE];
  const third = (bend - start) / 3;
  return {
    path: `M${start} ${from.y}C${start + third} ${from.y} ${bend - third} ${to.y} ${bend} ${to.y}H${to.x}`,
    along(share) {
      const x = start + (to.x - start) * share;
      const turned = Math.max(0, Math.min(1, (x - start) / (bend - start)));
      return { x, y: from.y + (to.y - from.y) * turned * turned * (3 - 2 * turned) };
    },
  };
}

/** Down from under the first card, and then across. */
function elbow(from: Spot, to: Spot): Route {
  const x = from.x + TRUNK;
  const [down, across] = [to.y - from.y, to.x - x];
  return {
    path: `M${x} ${from.y}V${to.y}H${to.x}`,
    along(share) {
      const gone = share * (down + across);
      return { x: x + Math.max(0, gone - down), y: from.y + Math.min(gone, down) };
    },
  };
}

const link = ({ layout }: Scene, from: Spot, to: Spot): Route =>
  layout.isOutline && from.y < to.y ? elbow(from, to) : curve(from, to);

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
    const isDown = start.x < end.x;
    const route =
      from === to ? curve(start, end) : isDown ? link(scene, start, end) : link(scene, end, start);
    const { x, y } = route.along(isDown ? share : 1 - share);
    dots[isDown ? "down" : "up"] += `M${x} ${y}h0.01`;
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
    const look = queueOf(scene.report, index)?.worst === "overloaded" ? "trouble" : "links";
    if (from) lines[manager && manager.above !== above ? "healed" : look] += link(scene, from, spot).path;
    const hasDoor = entersAtRoot
      ? index === 0
      : manager?.kind === "first-level" && scene.fate(index) !== "gone";
    if (hasDoor) lines.doors += curve(door(spot, entersAtRoot), spot).path;
  }
  for (const stub of folded) {
    const from = scene.spot(scene.actingFor(stub.parent));
    if (from) lines.links += link(scene, from, stub).path;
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
