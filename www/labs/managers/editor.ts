import {
  type Choice,
  exactField,
  faultOf,
  type FieldOptions,
  foldedGroup,
  group,
  local,
  numberField,
  row,
  seedField,
  segmented,
  slider,
  toNumber,
} from "#kit";
import type { Routing, Times } from "#types/managers/scenario.ts";
import { nothing } from "lit";
import { treeOf } from "./edits.ts";
import { target } from "./rules.ts";
import { selectedField, selection } from "./selection.ts";
import type { ManagersLab } from "./types.ts";

const ROUTINGS: Record<Routing, Omit<Choice<Routing>, "value">> = {
  cyclic: { label: "In turn", hint: "Each child gets the next job in turn, as in the paper." },
  random: { label: "At random", hint: "With exponential times, the formulas are then exact." },
  "shortest-queue": { label: "Shortest", hint: "To the child with the fewest jobs in its whole branch." },
};

const TIMES: Record<Times, Omit<Choice<Times>, "value">> = {
  exponential: { label: "Exponential" },
  constant: { label: "Constant" },
  bursty: { label: "Bursty" },
};

const choicesOf = <Value extends string>(all: Record<Value, Omit<Choice<Value>, "value">>): Choice<Value>[] =>
  (Object.keys(all) as Value[]).map((value) => ({ value, ...all[value] }));

export function editor(lab: ManagersLab): unknown {
  const { fields, scenario } = lab;
  const times = (field: "arrival_times" | "handling_times" | "run_times", label: string): unknown =>
    segmented(fields.at(field), { label, choices: choicesOf(TIMES) });
  const isBursty = [scenario.arrival_times, scenario.handling_times, scenario.run_times].includes("bursty");
  const simulation = [
    times("arrival_times", "Gaps between arrivals"),
    times("handling_times", "Managers’ handling times"),
    times("run_times", "Jobs’ run times"),
    isBursty
      ? numberField(fields.at("burstiness"), {
          label: "Burstiness",
          hint: "Variance over squared mean. Exponential times have 1.",
        })
      : nothing,
    row(numberField(fields.at("jobs"), { label: "Jobs" }), seedField(fields.at("seed"))),
  ];
  const timesAreTheTopic = !fields.at("seed").offered;
  return [
    group("Rates", rates(lab)),
    group("The tree", shape(lab), scenario.tree && lab.solved ? selection(lab, lab.solved.report) : nothing),
    group("The way of a job", way(lab)),
    (timesAreTheTopic ? group : foldedGroup)("Times and the simulation", simulation),
  ];
}

const stepFor = (end: number): number => Number(`1e${Math.floor(Math.log10(end / 40))}`);

function rates({ fields, scenario, state }: ManagersLab): unknown {
  const rate = (field: "arrival_rate" | "c2", label: string, more: Partial<FieldOptions>): unknown => {
    // The slider changes scale only for a typed value beyond its ends, so it holds still under the hand.
    const [value, end] = [toNumber(scenario[field]), state.ends[field]];
    if (value > end || (value > 0 && value < stepFor(end)))
      state.ends[field] = Number((2.5 * value).toPrecision(1));
    const max = state.ends[field];
    const step = stepFor(max);
    return slider(fields.at(field), { label, min: step, max, step, exact: true, ...more });
  };
  return [
    rate("arrival_rate", "Arrivals, λ", { unit: "jobs/s" }),
    rate("c2", "Upper managers, C", { hint: "With k children, one handles C/k jobs a second." }),
    row(
      exactField(fields.at("c1"), { label: "First-level, C₁", hint: "C₁/m jobs a second for m modules." }),
      exactField(fields.at("module_rate"), { label: "A module, v", hint: "Jobs that it finishes a second." }),
    ),
  ];
}

function shape(lab: ManagersLab): unknown {
  const { fields, scenario } = lab;
  const tree = fields.at("tree");
  const choose = (own: boolean): void => tree.set(own ? (treeOf(lab) ?? { modules: 25 }) : null);
  const selected = selectedField(lab);
  const isAtItsField = (["name", "modules", "demand", "fails_at"] as const).some(
    (key) => selected.at(key).fault,
  );
  return [
    segmented(local(scenario.tree !== null, choose, tree.offered), {
      label: "Its shape",
      choices: [
        {
          value: true,
          label: "My own",
          hint: "Pick a manager in the picture. Then change it here, or drag it under another.",
        },
        {
          value: false,
          label: "Designed",
          hint: "The fewest levels that keep every load within the target.",
        },
      ],
    }),
    isAtItsField ? nothing : faultOf(tree),
    scenario.tree === null || (!lab.solved && fields.at("target_utilisation").fault) ? target(lab) : nothing,
  ];
}

function way({ fields, scenario }: ManagersLab): unknown {
  return [
    segmented(fields.at("mode"), {
      label: "Jobs enter",
      choices: [
        { value: "centralised", label: "At the root" },
        {
          value: "decentralised",
          label: "At the clusters",
          hint: "A job goes up only if its own cluster is busy. Managers can fail.",
        },
      ],
    }),
    scenario.mode === "centralised"
      ? segmented(fields.at("routing"), { label: "Managers pass them on", choices: choicesOf(ROUTINGS) })
      : row(
          numberField(fields.at("allowed_queue"), { label: "Busy from", unit: "waiting" }),
          numberField(fields.at("healing_time"), { label: "Heals in", unit: "s" }),
        ),
  ];
}
