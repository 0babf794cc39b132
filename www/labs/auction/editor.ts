import {
  type Choice,
  exactField,
  foldedGroup,
  group,
  local,
  numberField,
  row,
  segmented,
  select,
} from "#kit";
import type { Rule } from "#types/auction/scenario.ts";
import { nothing } from "lit";
import { bundleBidders, itemList, singleBidders } from "./bidders.ts";
import { withGoods } from "./edits.ts";
import { alpha, tender } from "./tender-editor.ts";
import { type AuctionLab, type Goods, goodsOf, RULE_NAMES } from "./types.ts";

const GOODS: Choice<Goods>[] = [
  { value: "one", label: "One item" },
  { value: "bundles", label: "Bundles of items" },
  { value: "capacity", label: "CPU and memory under a capacity" },
  { value: "task", label: "A task, for which executors bid" },
];

const RULES: Record<Goods, Rule[]> = {
  one: ["second-price", "first-price", "all-pay", "english", "dutch"],
  task: ["second-price", "first-price"],
  bundles: ["vcg", "greedy", "first-price"],
  capacity: ["vcg", "greedy", "first-price"],
};

const HINTS: Record<Rule, string> = {
  "second-price": "The best bid wins, and the next best sets the price.",
  "first-price": "A winner’s own bid is its price.",
  "all-pay": "The highest bid wins, and every bid is paid.",
  english: "A bid is the price at which its bidder drops out.",
  dutch: "A bid is the price at which its bidder stops the clock.",
  vcg: "The best total wins, and each winner pays the harm it does to the others.",
  greedy: "The best bid for its size goes first, and so on down.",
};

export function editor(lab: AuctionLab): unknown {
  const { fields, scenario } = lab;
  const goods = goodsOf(scenario);
  const choose = (chosen: Goods): void => {
    lab.show({ chosen: undefined });
    lab.edit(withGoods(scenario, chosen));
  };
  const rules = [...new Set([...RULES[goods], scenario.rule])];
  const reserve = exactField(fields.at("reserve"), {
    label: goods === "bundles" ? "Reserve per item" : goods === "capacity" ? "Reserve per winner" : "Reserve",
    empty: "none",
  });
  const rule = select(fields.at("rule"), {
    label: "Rule",
    choices: rules.map((value) => ({ value, label: RULE_NAMES[value], hint: HINTS[value] })),
  });
  const direction = segmented(fields.at("direction"), {
    label: "The auctioneer",
    choices: [
      { value: "sell", label: "Sells" },
      { value: "buy", label: "Buys" },
    ],
  });
  const offer = select(local(goods, choose, lab.offers("")), { label: "On offer", choices: GOODS });
  if (goods === "task")
    return [group("The auction", offer), tender(lab), foldedGroup("More options", rule, reserve, alpha(lab))];
  const capacity = fields.at("capacity");
  const budget = numberField(fields.at("budget"), {
    label: "Budget",
    unit: "million steps",
    hint: "Raise it if the exact search gives up on a very large auction.",
  });
  return [
    group(
      "The auction",
      offer,
      rule,
      goods === "capacity"
        ? row(
            exactField(capacity.at("cpu"), { label: "Cores" }),
            exactField(capacity.at("memory"), { label: "Memory", unit: "GiB" }),
          )
        : row(direction, reserve),
    ),
    group("Bids", goods === "one" ? singleBidders(lab) : bundleBidders(lab)),
    goods === "bundles" ? foldedGroup("Items", itemList(lab)) : nothing,
    goods === "one" ? nothing : foldedGroup("More options", goods === "capacity" ? reserve : nothing, budget),
  ];
}
