// Changes to the tree. The first change to a designed tree makes it the student's own.

import type { Report } from "#types/managers/report.ts";
import type { Tree } from "#types/managers/scenario.ts";
import { lineage, type ManagersLab, selectedManager } from "./types.ts";

/** A manager's place among its siblings, at each level below the root. */
type Path = readonly number[];

export function pathOf(report: Report, manager: number): Path {
  const line = lineage(report, manager);
  return line.slice(1).map((child, at) => report.managers[line[at] ?? 0]?.below.indexOf(child) ?? 0);
}

export const treeOf = (lab: ManagersLab): Tree | undefined =>
  lab.scenario.tree ?? lab.solved?.report.designed_tree ?? undefined;

export const subtreeAt = (tree: Tree | undefined, path: Path): Tree | undefined =>
  path.reduce((above, place) => above?.children?.[place], tree);

export const isEditable = (lab: ManagersLab): boolean => lab.fields.at("tree").editable;

/** What takes a manager's place: nothing, one manager or several. */
export type Change = (tree: Tree) => Tree[];

/** A manager that is left with no children goes too. */
function changed(tree: Tree, [place, ...rest]: Path, change: Change): Tree[] {
  if (place === undefined) return change(tree);
  if (!tree.children) return [tree];
  const children = tree.children.flatMap((child, at) =>
    at === place ? changed(child, rest, change) : [child],
  );
  return children.length > 0 ? [{ ...tree, children }] : [];
}

function plant(lab: ManagersLab, roots: Tree[], gesture?: string): void {
  const tree = roots.length > 1 ? { children: roots } : roots[0];
  if (tree && isEditable(lab)) lab.edit({ ...lab.scenario, tree }, gesture);
}

export function editTree(lab: ManagersLab, path: Path, change: Change, gesture?: string): void {
  const tree = treeOf(lab);
  if (tree) plant(lab, changed(tree, path, change), gesture);
}

/** In the order in which a report numbers them. */
const managersOf = (tree: Tree): Tree[] => [tree, ...(tree.children ?? []).flatMap(managersOf)];

/** The selection goes with the manager. */
export function move(lab: ManagersLab, report: Report, manager: number, parent: number): void {
  const [tree, from] = [treeOf(lab), pathOf(report, manager)];
  const moved = subtreeAt(tree, from);
  if (!tree || !moved || !canMove(report, manager, parent)) return;
  // Added last, so that the path to the original still holds.
  const [grown = tree] = changed(tree, pathOf(report, parent), adopt(moved));
  const roots = changed(grown, from, remove);
  plant(lab, roots);
  lab.show({ manager: roots.flatMap(managersOf).indexOf(moved), cluster: false });
}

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

export const canMove = (report: Report, manager: number, parent: number): boolean =>
  report.managers[parent]?.kind === "upper" &&
  report.managers[manager]?.above !== parent &&
  !lineage(report, parent).includes(manager);

const adopt =
  (child: Tree): Change =>
  (tree) => [{ ...tree, children: [...(tree.children ?? []), child] }];

const lastCluster = (tree: Tree): Tree => {
  const last = tree.children?.at(-1);
  return last ? lastCluster(last) : { modules: tree.modules };
};

/** The same branch without names or failures. */
const shapeOf = ({ children, modules, demand }: Tree): Tree =>
  children ? { children: children.map(shapeOf) } : { modules, demand };

const remove: Change = () => [];
export const copy: Change = (tree) => [tree, shapeOf(tree)];
const addCluster: Change = (tree) => adopt(lastCluster(tree))(tree);
export const addManager: Change = (tree) => adopt({ children: [lastCluster(tree)] })(tree);

export const addLevel: Change = (tree) => {
  const all = tree.children ?? [];
  const half = Math.ceil(all.length / 2);
  return [{ ...tree, children: [all.slice(0, half), all.slice(half)].map((children) => ({ children })) }];
};

export const split: Change = (tree) => {
  const all = tree.modules ?? 2;
  return [{ ...tree, modules: Math.ceil(all / 2) }, { modules: Math.floor(all / 2) }];
};

export const withFields =
  (fields: Tree): Change =>
  (tree) => [{ ...tree, ...fields }];

export const resizeAll =
  (modules: number): Change =>
  (tree) => [
    tree.children ? { ...tree, children: tree.children.flatMap(resizeAll(modules)) } : { ...tree, modules },
  ];
