// The design rules, and the tree that they lead to.

import { button, formula, slider, whyButton } from "#kit";
import type { Report } from "#types/managers/report.ts";
import { html, nothing } from "lit";
import { WandSparkles } from "lucide";
import { modulesOf } from "./cards.ts";
import { isEditable } from "./edits.ts";
import type { Grid, ManagersLab } from "./types.ts";

export function ruleList(lab: ManagersLab, { rules }: Report): unknown {
  return html`<ol class="rules">
    ${rules.map(
      (rule) =>
        html`<li>
          <div>
            <h3>${rule.title}</h3>
            <p>${rule.answer}.</p>
          </div>
          <div class="formula" tabindex="0">${formula(rule.formula, true)}</div>
          ${whyButton(rule.title, () => lab.why(rule.title, rule.why))}
        </li>`,
    )}
  </ol>`;
}

export function designer(lab: ManagersLab, { report, scenario }: Grid): unknown {
  const { design, no_design } = report;
  const tree = lab.fields.at("tree");
  const shape = design && [...design.fan_outs, modulesOf(design.modules_each)].join(" × ");
  const adopt = button(`Use the designed tree, ${shape}`, () => tree.set(null), { icon: WandSparkles });
  return [
    scenario.tree && !lab.locked ? target(lab) : nothing,
    ruleList(lab, report),
    no_design ? html`<p>${no_design}</p>` : nothing,
    design && scenario.tree && isEditable(lab) ? html`<div class="buttons">${adopt}</div>` : nothing,
  ];
}

export const target = ({ fields }: ManagersLab): unknown =>
  slider(fields.at("target_utilisation"), {
    label: "Target load",
    hint: "The rules count on only this share of v, C₁ and C.",
    min: 0.3,
    max: 1,
    step: 0.01,
    exact: true,
  });
