import { checkbox, type Choice, listEditor, local, numberField, type Ref, row, select } from "#kit";
import type { Switch, Tuning } from "#types/cluster/scenario.ts";
import { html, nothing } from "lit";
import { NO_CHANGE } from "../switching.ts";
import type { ClusterLab } from "../types.ts";
import { BIDS, POLICIES, POLICY, SPLITTINGS } from "../words.ts";
import { tuning } from "./tuning.ts";

const orAsBefore = <Value>(choices: Choice<Value>[]): Choice<Value | null>[] => [
  { value: null, label: "As before" },
  ...choices,
];

const ON_OR_OFF = orAsBefore([
  { value: true, label: "On" },
  { value: false, label: "Off" },
]);

function summary(change: Switch): string {
  const flags = (["hoarding", "reputation", "quotas"] as const).map(
    (rule) => change[rule] !== null && `${rule} ${change[rule] ? "on" : "off"}`,
  );
  const others = (["splitting", "bid", "tuning"] as const).filter((rule) => change[rule] !== null);
  return (
    [change.policy && `to ${POLICY[change.policy].label}`, ...flags, ...others].filter(Boolean).join(", ") ||
    "nothing yet"
  );
}

export function switches({ fields, scenario }: ClusterLab): unknown {
  const more = (item: Ref<Switch>): unknown => [
    select(item.at("policy"), { label: "Policy", choices: orAsBefore(POLICIES) }),
    row(
      select(item.at("hoarding"), { label: "Hoarding", choices: ON_OR_OFF }),
      select(item.at("reputation"), { label: "Reputation", choices: ON_OR_OFF }),
      select(item.at("quotas"), { label: "Quotas", choices: ON_OR_OFF }),
      select(item.at("splitting"), { label: "Splitting", choices: orAsBefore(SPLITTINGS) }),
    ),
    select(item.at("bid"), { label: "Executors bid", choices: orAsBefore(BIDS) }),
    checkbox(
      local(item.value.tuning !== null, (changes) => item.at("tuning").set(changes ? scenario.tuning : null)),
      { label: "Change the parameters too" },
    ),
    item.value.tuning ? tuning(item.at("tuning").as<Tuning>()) : nothing,
  ];
  return [
    select(fields.at("switch_from"), {
      label: "Start with",
      choices: [{ value: null, label: "The first policy" }, ...POLICIES],
    }),
    listEditor<Switch>(fields.at("switches"), {
      noun: "switch",
      least: 0,
      columns: [
        ["Time (s)", (item, options) => numberField(item.at("at"), options)],
        ["Changes", (item) => html`<span class="note">${summary(item.value)}</span>`],
      ],
      more,
      fresh: (items) => ({ ...NO_CHANGE, at: (items.at(-1)?.at ?? 0) + 60 }),
    }),
  ];
}
