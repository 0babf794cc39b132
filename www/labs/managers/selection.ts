// The editor of the selected manager.

import { button, type Choice, local, number, numberField, type Ref, row, select, textField } from "#kit";
import type { Report } from "#types/managers/report.ts";
import type { Tree } from "#types/managers/scenario.ts";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { canMove, editTree, move, pathOf, resizeAll, subtreeAt, treeOf } from "./edits.ts";
import { type ManagersLab, selectedManager } from "./types.ts";

export function selectedField(lab: ManagersLab): Ref<Tree> {
  const report = lab.solved?.report;
  const path = report ? pathOf(report, selectedManager(lab, report)) : [];
  return path.reduce((tree, place) => tree.at("children").at(place), lab.fields.at("tree").as<Tree>());
}

export function selection(lab: ManagersLab, report: Report): unknown {
  const manager = selectedManager(lab, report);
  const [field, queue] = [selectedField(lab), report.managers[manager]];
  const tree = subtreeAt(treeOf(lab), pathOf(report, manager));
  if (!tree || !queue || !field.offered) return nothing;
  const { modules } = tree;
  const parents = (): Choice<number>[] =>
    report.managers.flatMap(({ name, kind }, value) =>
      kind === "upper" && (value === queue.above || canMove(report, manager, value))
        ? [{ value, label: name }]
        : [],
    );
  const parent = local(queue.above ?? 0, (chosen) => move(lab, report, manager, chosen));
  const everywhere = (size: number): unknown =>
    html`<div class="buttons">
      ${button(`Give every cluster ${number(size)}`, () => editTree(lab, [], resizeAll(size)))}
    </div>`;
  return html`<div class="selection stack control" role="group" aria-label="Selected: ${queue.name}">
    ${row(
      textField(field.at("name"), { label: "Selected manager", empty: queue.name }),
      tree.children ? nothing : numberField(field.at("modules"), { label: "Modules" }),
    )}
    ${manager === 0 ? nothing : guard([report, manager], () => select(parent, { label: "Under", choices: parents() }))}
    ${typeof modules === "number" && report.clusters.some((cluster) => cluster.modules !== modules) ? everywhere(modules) : nothing}
    ${
      lab.scenario.mode === "decentralised" || field.at("demand").fault || field.at("fails_at").fault
        ? row(
            tree.children ? nothing : numberField(field.at("demand"), { label: "Demand", empty: "1" }),
            numberField(field.at("fails_at"), { label: "Fails at", unit: "s", empty: "never" }),
          )
        : nothing
    }
  </div>`;
}
