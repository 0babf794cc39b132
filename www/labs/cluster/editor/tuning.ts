import { group, numberField, type Ref, row, slider } from "#kit";
import type { Tuning } from "#types/cluster/scenario.ts";

export function tuning(fields: Ref<Tuning>): unknown {
  const rule = fields.at("reputation");
  const share = { min: 0, max: 1, step: 0.05 };
  return [
    group(
      "Splitting",
      slider(fields.at("split_cost"), {
        label: "Cost of each further member",
        unit: "s",
        min: 0,
        max: 10,
        step: 0.1,
      }),
      slider(fields.at("heavy"), { label: "Heavy above", unit: "× the mean", min: 1, max: 6, step: 0.1 }),
    ),
    group(
      "Caches",
      slider(fields.at("cache_share"), {
        label: "Largest cache",
        unit: "share of memory",
        ...share,
        max: 0.95,
      }),
      slider(fields.at("cache_gain"), {
        label: "Speed gained",
        hint: "With a cache as large as its memory; 0.5 is 50% faster.",
        ...share,
        max: 2,
      }),
      slider(fields.at("spill_cost"), {
        label: "Cost of spilling",
        hint: "With all its data on disk; 2 is 200% longer.",
        min: 0,
        max: 6,
        step: 0.1,
      }),
      slider(fields.at("least_memory"), { label: "A task dies below", unit: "share of its need", ...share }),
    ),
    group(
      "Reputation and quotas",
      slider(rule.at("strictness"), { label: "Strictness of quotas", ...share }),
      slider(rule.at("forgetting"), {
        label: "Forgetting factor β",
        hint: "The nearer 1, the slower a name changes.",
        ...share,
      }),
      row(
        numberField(rule.at("release_weight"), { label: "Weight of releasing" }),
        numberField(rule.at("deadline_weight"), { label: "Weight of deadlines" }),
      ),
    ),
    group(
      "Auction and hybrid",
      numberField(fields.at("alpha"), { label: "Weight α of memory in the paper’s bid" }),
      row(
        numberField(fields.at("hybrid_skew"), {
          label: "Least skew",
          hint: "Largest partition over the mean.",
        }),
        numberField(fields.at("hybrid_load"), { label: "Most load", hint: "Share of cores busy." }),
      ),
    ),
  ];
}
