// Editors for the two kinds of work: streams of random jobs, and jobs given task by task.

import {
  button,
  foldedGroup,
  iconButton,
  listEditor,
  number,
  numberField,
  type Ref,
  row,
  textField,
} from "#kit";
import type { Job, Stage, Stream, StreamStage, Task } from "#types/cluster/scenario.ts";
import { html, nothing } from "lit";
import { Plus, X } from "lucide";
import { parentChoice, stageGraph, withoutStage } from "./stages.ts";

const TASK: Task = { duration: 10, cores: 1, memory: 0 };
const STAGE: Stage = { parents: null, tasks: [TASK] };
const STREAM_STAGE: StreamStage = { parents: null, tasks: 4, ...TASK };
const TERMS = { name: "", priority: 1, deadline: null };

const terms = (item: Ref<Pick<Job, "priority" | "deadline">>): unknown =>
  row(
    numberField(item.at("priority"), { label: "Priority" }),
    numberField(item.at("deadline"), { label: "Deadline", unit: "s after", empty: "none" }),
  );

export function streams(list: Ref<Stream[]>): unknown {
  const fresh: Stream = { ...TERMS, jobs: 10, gap: 60, start: 0, spread: 0.5, stages: [STREAM_STAGE] };
  const card = (item: Ref<Stream>, index: number): unknown =>
    html`<div class="stream stack" role="group" aria-label="Stream ${index + 1}">
      <div class="opening">
        ${textField(item.at("name"), { label: "Name" })} ${numberField(item.at("jobs"), { label: "Jobs" })}
        ${numberField(item.at("gap"), { label: "Gap", unit: "s" })}
        ${list.offered ? iconButton(X, `Remove stream ${index + 1}`, () => list.set(list.value.toSpliced(index, 1))) : nothing}
      </div>
      ${streamStages(item.at("stages"))}
      ${foldedGroup(
        "Priority, deadline and chance",
        terms(item),
        row(
          numberField(item.at("start"), { label: "First arrives", unit: "s" }),
          numberField(item.at("spread"), { label: "Job sizes vary by ±" }),
        ),
      )}
    </div>`;
  const add = button("Add stream", () => list.set([...list.value, fresh]), { icon: Plus });
  return [
    list.value.map((_, index) => card(list.at(index), index)),
    list.offered ? html`<div class="control buttons">${add}</div>` : nothing,
  ];
}

const streamStages = (list: Ref<StreamStage[]>): unknown => [
  listEditor<StreamStage>(list, {
    noun: "stage",
    columns: [
      ["Tasks", (item, options) => numberField(item.at("tasks"), options)],
      ["Mean (s)", (item, options) => numberField(item.at("duration"), options)],
      ["Cores", (item, options) => numberField(item.at("cores"), options)],
      ["GiB", (item, options) => numberField(item.at("memory"), options)],
    ],
    more: (item, index) => parentChoice(item.at("parents"), index, list.value.length),
    fresh: (items) => ({ ...STREAM_STAGE, ...items.at(-1), parents: null }),
    remove: (index) => list.set(withoutStage(list.value, index)),
  }),
  list.offered ? stageGraph(list.value) : nothing,
];

export const jobs = (list: Ref<Job[]>): unknown =>
  listEditor<Job>(list, {
    noun: "job",
    least: 0,
    columns: [
      [
        "Name",
        (item, options, at) => textField(item.at("name"), { ...options, placeholder: `Job ${at + 1}` }),
      ],
      ["Arrives (s)", (item, options) => numberField(item.at("submit"), options)],
    ],
    more: (item) => [terms(item), jobStages(item.at("stages"))],
    fresh: (items) => ({ ...TERMS, submit: items.at(-1)?.submit ?? 0, stages: [STAGE] }),
  });

const jobStages = (list: Ref<Stage[]>): unknown => [
  listEditor<Stage>(list, {
    noun: "stage",
    columns: [["Tasks", (item) => number(item.value.tasks.length)]],
    more: (item, index) => [
      tasks(item.at("tasks")),
      parentChoice(item.at("parents"), index, list.value.length),
    ],
    fresh: () => STAGE,
    remove: (index) => list.set(withoutStage(list.value, index)),
  }),
  stageGraph(list.value),
];

const tasks = (list: Ref<Task[]>): unknown =>
  listEditor<Task>(list, {
    noun: "task",
    columns: [
      ["Time (s)", (item, options) => numberField(item.at("duration"), options)],
      ["Cores", (item, options) => numberField(item.at("cores"), options)],
      ["GiB", (item, options) => numberField(item.at("memory"), options)],
    ],
    fresh: (items) => items.at(-1) ?? TASK,
  });
