import {
  button,
  checklist,
  foldedGroup,
  group,
  listEditor,
  note,
  numberField,
  type Ref,
  row,
  seedField,
  segmented,
  select,
  slider,
  swatch,
  textField,
} from "#kit";
import type { Job, Machine, Model } from "#types/placement/scenario.ts";
import { html, nothing } from "lit";
import { RotateCcw } from "lucide";
import { METHODS, type PlacementLab } from "./types.ts";

export function editor(lab: PlacementLab): unknown {
  const { fields, scenario } = lab;
  // A lesson that offers only a few controls wants them in view.
  const tucked = fields.offered ? foldedGroup : group;
  const forget = (): void => lab.edit({ ...scenario, machines: [] });
  return [
    group("Jobs", jobs(lab)),
    group("Hosts", hosts(lab)),
    group(
      "The search",
      checklist(fields.at("methods"), {
        label: "Methods",
        bare: true,
        choices: (["genetic", "random", "first-fit", "exhaustive"] as const).map((value) => ({
          value,
          label: METHODS[value].label,
        })),
      }),
      segmented(fields.at("aim"), {
        label: "Aim for the most",
        choices: [
          { value: "load", label: "Useful load" },
          { value: "throughput", label: "Throughput" },
        ],
      }),
      select(fields.at("basis"), {
        label: "Fitness comes from",
        choices: [
          { value: "scaled-keys", label: "The key configurations, scaled" },
          { value: "keys", label: "The key configurations, as measured" },
          { value: "model", label: "The full model" },
        ],
      }),
    ),
    tucked("The genetic algorithm", genetic(lab)),
    tucked("The performance model", model(fields.at("model"))),
    fields.at("machines").offered && scenario.machines.length > 0
      ? button("Start again from first fit", forget, { icon: RotateCcw })
      : nothing,
  ];
}

/** Today's machines name their jobs and hosts by number, so a removal renumbers them. */
const without = (machines: Machine[], field: "job" | "host", index: number): Machine[] =>
  machines
    .filter((machine) => machine[field] !== index)
    .map((machine) => (machine[field] > index ? { ...machine, [field]: machine[field] - 1 } : machine));

function jobs(lab: PlacementLab): unknown {
  const { scenario } = lab;
  const plain = { processes: 4, memory: 1, messages: "ring", intensity: 16, message_size: 8.9 } as const;
  return listEditor(lab.fields.at("jobs"), {
    noun: "job",
    lead: (_, index) => html`${swatch(index)}${lab.solved?.report.jobs[index]?.letter}`,
    columns: [
      ["Processes", (job, options) => numberField(job.at("processes"), options)],
      ["Memory (GiB)", (job, options) => numberField(job.at("memory"), options)],
    ],
    more: aboutJob,
    fresh: (all): Job => ({ ...(all.at(-1) ?? plain), name: "", measured: [] }),
    remove: (index) =>
      lab.edit({
        ...scenario,
        jobs: scenario.jobs.toSpliced(index, 1),
        machines: without(scenario.machines, "job", index),
      }),
    pageSize: 6,
  });
}

function aboutJob(job: Ref<Job>): unknown {
  const keys = (["k1", "k2", "k3"] as const).map((value) => ({ value, label: value.toUpperCase() }));
  return [
    textField(job.at("name"), { label: "Name" }),
    segmented(job.at("messages"), {
      label: "Messages",
      choices: [
        { value: "ring", label: "Ring" },
        { value: "all-to-all", label: "All to all" },
        { value: "none", label: "None" },
      ],
    }),
    row(
      numberField(job.at("intensity"), { label: "Work", unit: "flop a byte" }),
      numberField(job.at("message_size"), { label: "Message", unit: "MB at 1 GiB" }),
    ),
    note(
      "Your own measurements take the model’s place in the prediction. Open also reads them from a table.",
    ),
    listEditor(job.at("measured"), {
      noun: "measurement",
      least: 0,
      columns: [
        ["Key", (measured, options) => select(measured.at("key"), { ...options, choices: keys })],
        ["φ (0 to 1)", (measured, options) => numberField(measured.at("phi"), options)],
        [
          "Gflop/s",
          (measured, options) => numberField(measured.at("throughput"), { ...options, empty: "model" }),
        ],
      ],
      fresh: (all) => ({
        key: keys.find(({ value }) => all.every(({ key }) => key !== value))?.value ?? "k1",
        phi: 0.5,
        throughput: null,
      }),
    }),
  ];
}

function hosts(lab: PlacementLab): unknown {
  const { scenario } = lab;
  return listEditor(lab.fields.at("hosts"), {
    noun: "host",
    columns: [
      ["Cores", (host, options) => numberField(host.at("cores"), options)],
      ["Memory (GiB)", (host, options) => numberField(host.at("memory"), options)],
    ],
    fresh: (all) => all.at(-1) ?? { cores: 4, memory: 8 },
    remove: (index) =>
      lab.edit({
        ...scenario,
        hosts: scenario.hosts.toSpliced(index, 1),
        machines: without(scenario.machines, "host", index),
      }),
    pageSize: 4,
  });
}

function genetic({ fields }: PlacementLab): unknown {
  const settings = fields.at("genetic");
  return [
    slider(settings.at("population"), { label: "Population", min: 4, max: 200, step: 2 }),
    slider(settings.at("generations"), { label: "Generations", min: 5, max: 400, step: 5 }),
    slider(settings.at("tournament"), { label: "Size of a tournament", min: 1, max: 8, step: 1 }),
    slider(settings.at("crossover"), { label: "Chance of crossover", min: 0, max: 1, step: 0.05 }),
    slider(settings.at("mutation"), { label: "Chance of mutation", min: 0, max: 1, step: 0.05 }),
    row(numberField(settings.at("elite"), { label: "Elite" }), seedField(fields.at("seed"))),
  ];
}

function model(constants: Ref<Model>): unknown {
  const field = (name: keyof Model, label: string, unit: string): unknown =>
    numberField(constants.at(name), { label, unit });
  return [
    row(field("core_speed", "A core", "Gflop/s"), field("memory_speed", "Memory bus", "GB/s")),
    row(field("network_speed", "Between hosts", "Gbit/s"), field("switch_speed", "Within a host", "Gbit/s")),
    row(field("latency", "Latency", "ms"), field("contention", "Contention", "share")),
    row(field("comfortable", "Paging starts at", "share"), field("paging", "Paging adds", "share")),
    row(field("host_reserve", "A host keeps", "GiB"), field("machine_reserve", "A machine keeps", "GiB")),
    row(field("boot_time", "Starting takes", "s"), field("recopied", "Copied again", "share")),
  ];
}
