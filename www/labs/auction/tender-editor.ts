// The editors of a task and of the executors that bid for it.

import { exactField, group, listEditor, type Ref, row, segmented, swatch, textField } from "#kit";
import type { Executor } from "#types/auction/scenario.ts";
import { html } from "lit";
import { unused } from "./edits.ts";
import type { AuctionLab } from "./types.ts";

export const alpha = (lab: AuctionLab): unknown =>
  exactField(lab.fields.at("task").at("alpha"), {
    label: "α",
    hint: "The weight of memory in the paper’s bid.",
  });

export function tender({ fields }: AuctionLab): unknown {
  const task = fields.at("task");
  return [
    group(
      "The task",
      row(
        exactField(task.at("cpu"), { label: "Cores" }),
        exactField(task.at("memory"), { label: "GiB" }),
        exactField(task.at("work"), { label: "Work", unit: "s" }),
      ),
      segmented(task.at("formula"), {
        label: "The bid that decides",
        choices: [
          { value: "paper", label: "The paper’s", hint: "1 / usable cores + α / usable memory." },
          {
            value: "load-aware",
            label: "Load-aware",
            hint: "Its expected finish: the seconds of backlog, then the task, at its speed.",
          },
        ],
      }),
    ),
    group("What executors have free", executorList(fields.at("executors"))),
  ];
}

function executorList(executors: Ref<Executor[]>): unknown {
  const list = listEditor(executors, {
    noun: "executor",
    lead: (_, index) => swatch(index),
    columns: [
      ["Name", (executor, options) => textField(executor.at("name"), options)],
      ["Cores", (executor, options) => exactField(executor.at("cpu"), options)],
      ["GiB", (executor, options) => exactField(executor.at("memory"), options)],
      ["Backlog", (executor, options) => exactField(executor.at("backlog"), options)],
      ["Speed", (executor, options) => exactField(executor.at("speed"), options)],
    ],
    fresh: (all) => ({
      name: unused(
        `E${all.length + 1}`,
        all.map(({ name }) => name),
      ),
      cpu: 4,
      memory: 4,
      backlog: 0,
      speed: 1,
    }),
  });
  return html`<div class="executors">${list}</div>`;
}
