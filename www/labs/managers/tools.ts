// What can be done to the selected manager, in a bar above the tree.

import { button, iconButton, type Player, whyButton } from "#kit";
import { html, nothing } from "lit";
import { Copy, GitFork, Minus, Plus, Scissors, Trash2, Undo2, Zap } from "lucide";
import { modulesOf } from "./cards.ts";
import {
  addLevel,
  addManager,
  canPrune,
  type Change,
  copy,
  editTree,
  grow,
  isEditable,
  pathOf,
  prune,
  split,
  subtreeAt,
  treeOf,
  withFields,
} from "./edits.ts";
import type { Scene } from "./scene.ts";
import { explainQueue, type ManagersLab, queueOf, selectedManager, selectedQueue } from "./types.ts";

export function tools(lab: ManagersLab, scene: Scene, player: Player): unknown {
  const { report } = scene;
  const [manager, queue] = [selectedManager(lab, report), selectedQueue(lab, report)];
  const [name = "", path] = [queueOf(report, queue)?.name, pathOf(report, manager)];
  const { children, modules = 1, fails_at } = subtreeAt(treeOf(lab), path) ?? {};
  const size = modules ?? 1;
  const apply = (change: Change, gesture?: string) => (): void => editTree(lab, path, change, gesture);
  const resize = (by: number) => apply(withFields({ modules: size + by }), `modules of ${manager}`);

  /** At the frame on screen, or a little way into the film when that is at rest at either end. */
  const fail = (): void => {
    const { from = 0, to = 0 } = scene.film ?? {};
    const atRest = player.atEnd || player.step === 0;
    const time = atRest ? from + (to - from) / 10 : scene.time;
    apply(withFields({ fails_at: Number(scene.written(time)) }))();
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!still) player.play();
  };

  const shape = children
    ? [
        button("Add cluster", () => grow(lab, report), { icon: Plus }),
        button("Add manager", apply(addManager), { icon: Plus }),
        button("Add a level", apply(addLevel), { icon: GitFork, disabled: children.length < 2 }),
      ]
    : [
        html`<span class="stepper">
          ${iconButton(Minus, "One module fewer", resize(-1), { disabled: size <= 1 })}
          <span>${modulesOf(size)}</span>
          ${iconButton(Plus, "One module more", resize(1))}
        </span>`,
        button("Split", apply(split), { icon: Scissors, disabled: size < 2 }),
      ];
  const failure =
    typeof fails_at === "number"
      ? button("Spare it", apply(withFields({ fails_at: undefined })), { icon: Undo2 })
      : button("Make it fail", fail, { icon: Zap });
  const edits = [
    shape,
    lab.scenario.mode === "decentralised" ? failure : nothing,
    iconButton(Copy, "Copy this branch", apply(copy)),
    iconButton(Trash2, "Remove this branch", () => prune(lab, report), {
      disabled: !canPrune(report, manager),
    }),
  ];
  return html`<div class="tree-tools buttons" role="group" aria-label="The selected queue">
    <strong>${name}</strong>${whyButton(`The load on ${name}`, () => explainQueue(lab, report, queue))}
    <div class="buttons">${isEditable(lab) ? edits : nothing}</div>
  </div>`;
}
