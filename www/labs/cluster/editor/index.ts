import {
  checkbox,
  checklist,
  foldedGroup,
  group,
  listEditor,
  numberField,
  row,
  seedField,
  segmented,
  slider,
  textField,
} from "#kit";
import type { Executor } from "#types/cluster/scenario.ts";
import { nothing } from "lit";
import type { ClusterLab } from "../types.ts";
import { BIDS, POLICIES, SPLITTINGS } from "../words.ts";
import { switches } from "./switches.ts";
import { tuning } from "./tuning.ts";
import { jobs, streams } from "./work.ts";

export function editor(lab: ClusterLab): unknown {
  const { fields, scenario } = lab;
  const isRandom = scenario.streams.length > 0;
  const hasAuctions = scenario.policies.includes("auction") || scenario.policies.includes("hybrid");
  return [
    group(
      "Policies to compare",
      checklist(fields.at("policies"), { label: "Policies", choices: POLICIES, bare: true }),
    ),
    group(
      "Skew and its cure",
      isRandom
        ? slider(fields.at("skew"), {
            label: "Skew",
            hint: "At 0 a stage’s partitions are equal. At 1 the largest is twice the second.",
            min: 0,
            max: 2,
            step: 0.05,
          })
        : nothing,
      segmented(fields.at("splitting"), { label: "Split heavy partitions", choices: SPLITTINGS }),
    ),
    group(
      "Selfish executors",
      checkbox(fields.at("hoarding"), {
        label: "Hoarding",
        hint: "A cache speeds up its keeper and crowds everyone.",
      }),
      checkbox(fields.at("reputation"), {
        label: "Reputation",
        hint: "Executors with a good name get tasks first.",
      }),
      checkbox(fields.at("quotas"), {
        label: "Quotas",
        hint: "The worse its name, the less an executor may cache.",
      }),
      hasAuctions ? segmented(fields.at("bid"), { label: "Executors bid", choices: BIDS }) : nothing,
    ),
    scenario.switches.length > 0 ? group("Switches in mid-run", switches(lab)) : nothing,
    group("Executors", executors(lab)),
    group("Jobs drawn at random", streams(fields.at("streams"))),
    group("Jobs given task by task", jobs(fields.at("jobs"))),
    foldedGroup(
      "More options",
      isRandom
        ? row(
            numberField(fields.at("replications"), { label: "Workloads drawn", empty: "automatic" }),
            seedField(fields.at("seed")),
          )
        : nothing,
      tuning(fields.at("tuning")),
    ),
  ];
}

const executors = (lab: ClusterLab): unknown =>
  listEditor<Executor>(lab.fields.at("executors"), {
    noun: "executor",
    columns: [
      [
        "Name",
        (item, options, at) => textField(item.at("name"), { ...options, placeholder: `Executor ${at + 1}` }),
      ],
      ["Cores", (item, options) => numberField(item.at("cores"), options)],
      ["GiB", (item, options) => numberField(item.at("memory"), options)],
      ["Speed", (item, options) => numberField(item.at("speed"), options)],
    ],
    more: (item) => checkbox(item.at("hoards"), { label: "Hoards when hoarding is on" }),
    fresh: (items) => ({ cores: 2, memory: 2, speed: 1, hoards: true, ...items.at(-1), name: "" }),
  });
