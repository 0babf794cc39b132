import type { Lab, LabView, Solved } from "#kit";
import type { Types } from "#types/auction/index.ts";
import type { Rule, Scenario } from "#types/auction/scenario.ts";

interface State {
  /** The bidder whose gain is plotted, and which of its bids. */
  chosen?: { bidder: number; bid: number };
  /** The game against the bots. */
  game: { rule: Rule; bids: number[]; next?: number };
}

export type AuctionView = LabView<Types, State>;
export type AuctionLab = Lab<Types, State>;
export type Auction = Solved<Types>;

export type Goods = "one" | "bundles" | "capacity" | "task";

export const goodsOf = ({ task, capacity, items }: Scenario): Goods =>
  task ? "task" : capacity ? "capacity" : items.length > 1 ? "bundles" : "one";

export const RULE_NAMES: Record<Rule, string> = {
  "second-price": "Second price",
  "first-price": "First price",
  "all-pay": "All-pay",
  english: "English clock",
  dutch: "Dutch clock",
  vcg: "VCG",
  greedy: "Greedy, with VCG-style prices",
};
