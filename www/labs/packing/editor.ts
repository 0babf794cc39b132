import {
  button,
  checklist,
  type Choice,
  faultOf,
  foldedGroup,
  group,
  listEditor,
  local,
  note,
  number,
  numberField,
  row,
  seedField,
  segmented,
  select,
  slider,
} from "#kit";
import type { Generator, Shape } from "#types/packing/scenario.ts";
import { html, nothing } from "lit";
import { Pencil } from "lucide";
import { ALGORITHMS } from "./names.ts";
import { jobsOf, type PackingLab } from "./types.ts";

const SOURCES: Choice<Shape | "list">[] = [
  { value: "squares", label: "Squares of side k, k − 1, …, 1" },
  { value: "tall", label: "Tall: many processors, briefly" },
  { value: "wide", label: "Wide: few processors, for long" },
  { value: "random", label: "Random sizes" },
  { value: "list", label: "My own list" },
];

export function editor(lab: PackingLab): unknown {
  const { fields, scenario } = lab;
  const generator = scenario.jobs.length === 0 ? scenario.generator : null;
  return [
    group(
      "Jobs",
      select(
        local<Shape | "list">(
          generator?.shape ?? "list",
          (source) => takeJobsFrom(lab, source),
          fields.at("generator").offered,
        ),
        { label: "Kind of jobs", choices: SOURCES },
      ),
      generator ? generatorFields(lab, generator) : jobList(lab),
    ),
    group(
      "Packing",
      packer(lab),
      checklist(fields.at("algorithms"), { label: "Algorithms to compare", choices: ALGORITHMS }),
      row(
        numberField(fields.at("level"), { label: "Level", empty: usualLevel(lab) }),
        numberField(fields.at("processors"), { label: "Processor limit", empty: "none" }),
      ),
      scenario.processors === null
        ? segmented(fields.at("objective"), {
            label: "Make small",
            choices: [
              { value: "measure", label: "The measure", hint: "It punishes both waste and oblong shape." },
              { value: "area", label: "The area", hint: "Only waste counts, whatever the shape." },
            ],
          })
        : note("Under a limit, the aim is the shortest length."),
    ),
    foldedGroup(
      "More options",
      numberField(fields.at("effort"), {
        label: "Effort",
        hint: "Multiplies the work that Search and Exact may do.",
      }),
      generator && generator.shape !== "squares" ? nothing : seedField(fields.at("seed")),
    ),
  ];
}

const usualLevel = ({ solved }: PackingLab): string =>
  solved?.scenario.level === null ? `auto: ${number(solved.report.level)}` : "auto";

function takeJobsFrom(lab: PackingLab, source: Shape | "list"): void {
  const { scenario, solved } = lab;
  if (source === "list") {
    const jobs = solved ? jobsOf(solved) : [{ time: 1, processors: 1 }];
    return lab.edit({ ...scenario, jobs, generator: null });
  }
  const generator = { count: 24, largest: 20, ...scenario.generator, shape: source };
  lab.edit({ ...scenario, jobs: [], generator, level: null, hand: scenario.hand && [] });
}

function generatorFields(lab: PackingLab, { shape }: Generator): unknown {
  const generator = lab.fields.at("generator").as<Generator>();
  const count = { label: shape === "squares" ? "Squares, k" : "Jobs", min: 1, step: 1 };
  return [
    slider(generator.at("count"), { ...count, max: shape === "squares" ? 64 : 300 }),
    shape === "squares"
      ? nothing
      : row(
          numberField(generator.at("largest"), { label: "Largest side" }),
          seedField(lab.fields.at("seed")),
        ),
    lab.fields.at("jobs").offered
      ? html`<div class="control">
          ${button("Edit these jobs", () => takeJobsFrom(lab, "list"), { icon: Pencil })}
        </div>`
      : nothing,
  ];
}

function jobList(lab: PackingLab): unknown {
  const { fields, scenario } = lab;
  return listEditor(fields.at("jobs"), {
    noun: "job",
    columns: [
      ["Time", (job, options) => numberField(job.at("time"), options)],
      ["Processors", (job, options) => numberField(job.at("processors"), options)],
    ],
    fresh: (jobs) => jobs.at(-1) ?? { time: 1, processors: 1 },
    remove: (index) =>
      lab.edit({
        ...scenario,
        jobs: scenario.jobs.toSpliced(index, 1),
        hand: scenario.hand?.toSpliced(index, 1) ?? null,
      }),
  });
}

function packer(lab: PackingLab): unknown {
  const hand = lab.fields.at("hand");
  const choose = (byHand: boolean): void => {
    if (byHand) return hand.set(hand.value ?? lab.state.shelved ?? []);
    if (hand.value) lab.show({ shelved: hand.value });
    hand.set(null);
  };
  const choices = [
    { value: false, label: "By algorithm" },
    { value: true, label: "By hand" },
  ];
  return hand.offered
    ? html`<div class="control stack">
        ${segmented(local(hand.value !== null, choose), { label: "Who packs", choices, bare: true })}
        ${faultOf(hand)}
      </div>`
    : nothing;
}
