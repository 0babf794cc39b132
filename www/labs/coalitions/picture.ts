import { note, row } from "#kit";
import { html, nothing } from "lit";
import { sharesChart } from "./shares.ts";
import { splitChart } from "./split.ts";
import { trialOf, trialView } from "./trial.ts";
import { triangleChart } from "./triangle.ts";
import type { CoalitionsLab, Solution } from "./types.ts";

export function picture(lab: CoalitionsLab, solution: Solution): unknown {
  const { report } = solution;
  const shares = sharesChart(lab, solution);
  const notes = report.notes.length > 0 ? note(report.notes.join(" ")) : nothing;
  if (report.split) return [row(splitChart(report, report.split), shares), notes];
  if (!report.triangle) return [shares, notes];
  const trial = trialOf(lab, solution);
  return row(
    triangleChart(lab, report, report.triangle, trial),
    html`<div class="stack">
      <h3>Drag the point, or type your shares</h3>
      ${trialView(lab, solution, trial)}${shares}
    </div>`,
  );
}
