// Changing the rules at the moment on screen. The change goes into the scenario, so a link replays it.

import { button, local, select } from "#kit";
import type { Frame } from "#types/cluster/answer.ts";
import type { Switch } from "#types/cluster/scenario.ts";
import { html, nothing } from "lit";
import { Shuffle } from "lucide";
import type { Cluster, ClusterLab } from "./types.ts";
import { watchedRun } from "./watching.ts";
import { POLICIES, seconds } from "./words.ts";

export const NO_CHANGE: Switch = {
  at: 0,
  policy: null,
  hoarding: null,
  reputation: null,
  quotas: null,
  splitting: null,
  bid: null,
  tuning: null,
};

function changesFrom(frame: Frame): { label: string; change: Partial<Switch> }[] {
  const others = POLICIES.filter(({ value }) => value !== frame.policy);
  const splits =
    frame.splitting === "always" || (frame.splitting === "shapley" && frame.acting === "shapley");
  return [
    ...others.map(({ value, label }) => ({ label: `Change to ${label}`, change: { policy: value } })),
    ...(["hoarding", "reputation", "quotas"] as const).map((rule) => ({
      label: `Turn ${rule} ${frame[rule] ? "off" : "on"}`,
      change: { [rule]: !frame[rule] },
    })),
    { label: `Turn splitting ${splits ? "off" : "on"}`, change: { splitting: splits ? "never" : "always" } },
  ];
}

/** `at` is undefined once the run is over. */
export function switchHere(lab: ClusterLab, cluster: Cluster, frame: Frame, at: number | undefined): unknown {
  if (!lab.fields.at("switches").editable) return nothing;
  const changes = changesFrom(frame);
  const chosen = changes.find(({ label }) => label === lab.state.change) ?? changes[0];
  const watched = cluster.report.results[watchedRun(lab, cluster)];
  const record = (): void => {
    const { scenario } = lab;
    const added = { ...NO_CHANGE, ...chosen?.change, at: at ?? 0 };
    // A switch in a steady run starts a new story: what is on screen must stay true up to this moment.
    if (watched?.switched) lab.edit({ ...scenario, switches: [...scenario.switches, added] });
    else lab.edit({ ...scenario, switch_from: watched?.policy ?? null, switches: [added] });
    lab.show({ watched: "switched" });
  };
  return html`<div class="switching">
    ${select(
      local(chosen?.label, (change) => lab.show({ change })),
      {
        label: "Change in mid-run",
        choices: changes.map(({ label }) => ({ value: label, label })),
        bare: true,
      },
    )}
    ${button(at === undefined ? "Switch" : `Switch at ${seconds(at)}`, record, { icon: Shuffle, disabled: at === undefined })}
    ${at === undefined ? html`<span class="note">To change the rules in mid-run, move the slider back first.</span>` : nothing}
  </div>`;
}
