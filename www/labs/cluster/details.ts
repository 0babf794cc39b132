import { fold, section } from "#kit";
import { nothing } from "lit";
import { comparison } from "./comparison.ts";
import { dashboard } from "./dashboard.ts";
import { decisionLog } from "./log.ts";
import { besideThePaper } from "./paper.ts";
import { credit, dilemma, skewSweep } from "./studies.ts";
import type { Cluster, ClusterLab } from "./types.ts";

export function details(lab: ClusterLab, cluster: Cluster): unknown {
  const { report, scenario } = cluster;
  const isPapers = scenario.executors.length === 2 && scenario.policies.join() === "fifo,auction,shapley";
  return [
    isPapers ? section("Beside the paper", besideThePaper(report)) : nothing,
    dashboard(lab, cluster),
    comparison(lab, cluster),
    isPapers ? nothing : fold("Beside the paper", () => besideThePaper(report)),
    report.is_random ? fold("Who wins at each skew", () => skewSweep(lab, cluster)) : nothing,
    fold("Is it the Shapley value, or the splitting?", () => credit(lab)),
    scenario.executors.length > 1 ? fold("Does hoarding pay?", () => dilemma(lab, cluster)) : nothing,
    fold("Decision log", () => decisionLog(lab, cluster)),
  ];
}
