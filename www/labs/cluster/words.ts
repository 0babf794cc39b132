// The names, colours and units that the editor and the results share.

import { type Choice, number, percent } from "#kit";
import type { Definition, RunResult, Unit } from "#types/cluster/report.ts";
import type { Bid, Policy, Splitting } from "#types/cluster/scenario.ts";

export const POLICY: Record<Policy, { label: string; color: number; rule: string }> = {
  fifo: { label: "FIFO", color: 7, rule: "The earliest job takes each free core." },
  fair: { label: "Fair", color: 0, rule: "The job with the fewest running tasks takes each free core." },
  drf: { label: "DRF", color: 5, rule: "The job with the least share of its scarcest resource goes next." },
  auction: { label: "Auction", color: 1, rule: "Tasks bid for scarce room, and executors bid for tasks." },
  shapley: {
    label: "Shapley",
    color: 2,
    rule: "Work follows Shapley values, and coalitions share heavy partitions.",
  },
  hybrid: {
    label: "Hybrid",
    color: 3,
    rule: "Shapley while skew is high and load is low, and otherwise the auction.",
  },
};

export const POLICIES: Choice<Policy>[] = (Object.keys(POLICY) as Policy[]).map((value) => ({
  value,
  label: POLICY[value].label,
  color: POLICY[value].color,
}));

export const SPLITTINGS: Choice<Splitting>[] = [
  { value: "never", label: "Never" },
  { value: "shapley", label: "Under Shapley" },
  { value: "always", label: "Always" },
];

export const BIDS: Choice<Bid>[] = [
  { value: "paper", label: "The paper’s way" },
  { value: "load-aware", label: "By finish time" },
];

export const colorOf = ({ policy, switched }: RunResult): number => (switched ? 4 : POLICY[policy].color);

export const seconds = (value: number): string => `${number(value)} s`;

export const writer = (unit: Unit): ((value: number) => string) =>
  unit === "share" ? percent : (value) => number(Math.round(value * 1000) / 1000);

export const titleOf = ({ label, unit }: Definition): string => (unit === "seconds" ? `${label} (s)` : label);

export const signed = (text: string): string => (/^[1-9]|^0\./.test(text) ? `+${text}` : text);
