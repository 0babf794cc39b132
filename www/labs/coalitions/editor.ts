import {
  button,
  checkbox,
  checklist,
  type Choice,
  exactField,
  faultOf,
  type FieldOptions,
  foldedGroup,
  group,
  listEditor,
  local,
  numberField,
  powerBelow,
  type Ref,
  row,
  seedField,
  segmented,
  select,
  slider,
  swatch,
  toNumber,
} from "#kit";
import type { Game, Goal, Solution } from "#types/coalitions/scenario.ts";
import { html, nothing } from "lit";
import { Table2 } from "lucide";
import { addPlayer, countPlayers, type Kind, removePlayer } from "./players.ts";
import { type CoalitionsLab, MOST_TESTED } from "./types.ts";
import { nameField, valuesEditor } from "./values-editor.ts";

/** Each kind, with the game that choosing it starts from. */
const KINDS: { label: string; hint: string; game: Game }[] = [
  {
    label: "A table of values",
    hint: "You say what each coalition achieves.",
    game: { kind: "vector", values: [0, 2, 3, 6, 1, 4, 5, 8] },
  },
  {
    label: "A weighted vote",
    hint: "A coalition wins when its votes reach the quota.",
    game: { kind: "voting", quota: 51, weights: [50, 49, 1] },
  },
  {
    label: "An airport",
    hint: "A coalition pays for the longest runway it needs.",
    game: { kind: "airport", costs: [6, 10, 18] },
  },
  {
    label: "A bankruptcy",
    hint: "A coalition keeps what the others’ claims leave over.",
    game: { kind: "bankruptcy", estate: 200, claims: [100, 200, 300] },
  },
  {
    label: "Executors",
    hint: "A team that finishes in T seconds is worth 1/T.",
    game: { kind: "executors", capacities: [4, 2, 1], work: 100, overhead: 0.5 },
  },
];

const GOALS: Choice<Goal>[] = [
  { value: "gain", label: "Gains" },
  { value: "cost", label: "Costs" },
];

const SOLUTIONS: Choice<Solution>[] = [
  { value: "shapley", label: "Shapley value" },
  { value: "banzhaf", label: "Banzhaf value" },
  { value: "nucleolus", label: "Nucleolus" },
  { value: "core", label: "Core" },
];

export function editor(lab: CoalitionsLab): unknown {
  const { scenario, fields } = lab;
  const kind = scenario.game.kind === "table" ? "vector" : scenario.game.kind;
  const start = (chosen: Game["kind"]): void => {
    const game = KINDS.find((entry) => entry.game.kind === chosen)?.game ?? scenario.game;
    lab.edit({ ...scenario, title: undefined, game, players: [], goal: null, solutions: null });
  };
  const choices = KINDS.map(({ label, hint, game }) => ({ value: game.kind, label, hint }));
  const isSampled = Boolean(lab.solved?.report.sampled_shapley);
  const more = [
    goal(lab),
    solutions(lab),
    isSampled ? nothing : sampling(lab),
    kind === "vector" || countPlayers(lab) > MOST_TESTED || !fields.at("game").offered
      ? nothing
      : html`<div class="control">
          ${button("Edit as a table of values", () => void tabulate(lab), { icon: Table2 })}
        </div>`,
  ];
  return [
    group(
      "The game",
      select(local<Game["kind"]>(kind, start, fields.at("game").at("kind").offered), {
        label: "Kind",
        choices,
      }),
      rules(lab),
    ),
    isSampled ? group("Sampling", sampling(lab)) : nothing,
    foldedGroup("More options", more),
  ];
}

function rules(lab: CoalitionsLab): unknown {
  const field = lab.fields.at("game");
  const { game } = lab.scenario;
  switch (game.kind) {
    case "voting": {
      const vote = field.as<Kind<"voting">>();
      return [
        slider(vote.at("quota"), { label: "Quota", ...upTo(game.weights, 1), exact: true }),
        players(lab, vote.at("weights"), ["voter", "Votes"], exactField),
      ];
    }
    case "airport":
      return players(lab, field.as<Kind<"airport">>().at("costs"), ["aircraft", "Runway cost"], exactField);
    case "bankruptcy": {
      const debts = field.as<Kind<"bankruptcy">>();
      return [
        slider(debts.at("estate"), { label: "Estate", ...upTo(game.claims, 0), exact: true }),
        players(lab, debts.at("claims"), ["claimant", "Claim"], exactField),
      ];
    }
    case "executors": {
      const team = field.as<Kind<"executors">>();
      const hint = "Lost for each executor after the first.";
      return [
        players(lab, team.at("capacities"), ["executor", "Capacity (MB/s)"], numberField),
        slider(team.at("work"), { label: "Partition", unit: "MB", min: 10, max: 500, step: 10 }),
        slider(team.at("overhead"), { label: "Overhead", unit: "s", hint, min: 0, max: 20, step: 0.1 }),
      ];
    }
    default:
      return valuesEditor(lab);
  }
}

/** A slider's range, from `least` steps up to the sum of the list. */
function upTo(list: (number | string)[], least: number): { min: number; max: number; step: number } {
  const max = list.reduce<number>((sum, value) => sum + (toNumber(value) || 0), 0);
  const step = list.every(Number.isInteger) ? 1 : powerBelow(max / 50 || 1);
  return { min: least * step, max, step };
}

function players<Value>(
  lab: CoalitionsLab,
  list: Ref<Value[]>,
  [noun, heading]: [string, string],
  field: (item: Ref<Value>, options: FieldOptions) => unknown,
): unknown {
  return [
    listEditor(list, {
      noun,
      lead: (_, player) => swatch(player),
      columns: [
        ["Name", (_item, { label }, player) => nameField(lab, player, label)],
        [heading, field],
      ],
      fresh: (items) => items[0] as Value,
      add: () => addPlayer(lab),
      remove: (player) => removePlayer(lab, player),
    }),
    faultOf(lab.fields.at("players")),
  ];
}

function goal(lab: CoalitionsLab): unknown {
  const field = lab.fields.at("goal");
  const value = field.value ?? lab.solved?.report.goal ?? "gain";
  return segmented(
    local(value, (chosen) => field.set(chosen), field.offered),
    { label: "The values are", choices: GOALS },
  );
}

function solutions(lab: CoalitionsLab): unknown {
  const field = lab.fields.at("solutions");
  const all = (wanted: boolean): void => field.set(wanted ? null : ["shapley"]);
  return [
    checkbox(local(field.value === null, all, field.offered), { label: "Work out all that the size allows" }),
    field.value === null
      ? nothing
      : checklist(field.as<Solution[]>(), { label: "Work out", choices: SOLUTIONS }),
  ];
}

const sampling = ({ fields }: CoalitionsLab): unknown =>
  row(numberField(fields.at("samples"), { label: "Orders to draw" }), seedField(fields.at("seed")));

async function tabulate(lab: CoalitionsLab): Promise<void> {
  const { solved } = lab;
  const values = (await lab.ask("values", {}))?.map(({ value }) => value);
  if (values && solved)
    lab.edit({ ...solved.scenario, goal: solved.report.goal, game: { kind: "vector", values } });
}
