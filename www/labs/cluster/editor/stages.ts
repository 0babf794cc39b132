// A job's graph of stages: who waits for whom.

import { checklist, range, type Ref } from "#kit";
import { html, nothing, svg } from "lit";

interface Linked {
  parents: number[] | null;
}

const MOST_DRAWN = 12;
/** A stage is offered as a parent when it is at most this far away in the list, or is a parent already. */
const REACH = 12;

const parentsOf = (parents: number[] | null, index: number): number[] =>
  parents ?? (index > 0 ? [index - 1] : []);

export function parentChoice(field: Ref<number[] | null>, index: number, count: number): unknown {
  const value = parentsOf(field.value, index);
  const near = range(2 * REACH + 1).map((offset) => index - REACH + offset);
  const others = [...new Set([...near, ...value])].filter(
    (stage) => stage >= 0 && stage < count && stage !== index,
  );
  if (others.length === 0) return html`<p class="note">There is no other stage for it to wait for.</p>`;
  return checklist(
    { value, fault: field.fault, offered: field.offered, set: (parents) => field.set(parents) },
    { label: "Waits for", choices: others.map((stage) => ({ value: stage, label: `Stage ${stage + 1}` })) },
  );
}

/** Later stages move up a place, so the links to them must follow. */
export function withoutStage<Stage extends Linked>(stages: Stage[], gone: number): Stage[] {
  const relinked = (parents: number[]): number[] =>
    parents.filter((parent) => parent !== gone).map((parent) => parent - Number(parent > gone));
  return stages
    .toSpliced(gone, 1)
    .map((stage) => ({ ...stage, parents: stage.parents && relinked(stage.parents) }));
}

/** Drawn only when it says more than the list does: when some stage names its parents. */
export function stageGraph(stages: Linked[]): unknown {
  if (stages.length < 2 || stages.length > MOST_DRAWN || stages.every(({ parents }) => !parents))
    return nothing;
  const parents = stages.map((stage, index) => parentsOf(stage.parents, index));
  // As many passes as stages settle any graph, and stop on a cycle too.
  const depths = stages.reduce(
    (known) => parents.map((own) => Math.max(0, ...own.map((parent) => (known[parent] ?? 0) + 1))),
    stages.map(() => 0),
  );
  const columns = [...new Set(depths)].toSorted((a, b) => a - b);
  const places = depths.map((depth, index) => ({
    x: 14 + 56 * columns.indexOf(depth),
    y: 14 + 30 * depths.slice(0, index).filter((other) => other === depth).length,
  }));
  const link = (from: number, to: number): unknown => {
    const [a, b] = [places[from], places[to]];
    if (!a || !b) return nothing;
    const bow = b.x - a.x > 56 && a.y === b.y ? 24 : 0;
    return svg`<path d="M${a.x + 11} ${a.y} C${a.x + 30} ${a.y + bow} ${b.x - 30} ${b.y + bow} ${b.x - 12} ${b.y} m-5 -4 l5 4 l-5 4"/>`;
  };
  const [width, height] = [
    Math.max(...places.map(({ x }) => x)) + 14,
    Math.max(...places.map(({ y }) => y)) + 22,
  ];
  const said = parents.map(
    (own, index) =>
      `Stage ${index + 1} waits for ${own.map((parent) => parent + 1).join(" and ") || "nothing"}.`,
  );
  return html`<svg
    class="stage-graph"
    role="img"
    aria-label=${said.join(" ")}
    width=${width}
    viewBox="0 0 ${width} ${height}"
  >
    ${parents.map((own, index) => own.map((parent) => link(parent, index)))}
    ${places.map(({ x, y }, index) => svg`<circle cx=${x} cy=${y} r="11"/><text x=${x} y=${y + 4}>${index + 1}</text>`)}
  </svg>`;
}
