import { answered, button, checklist, local, note, number } from "#kit";
import type { Charts } from "#types/batch/answer.ts";
import { html, nothing } from "lit";
import { chartsOf, DRAWN_AT_FIRST, drawnPolicies } from "./focus.ts";
import { gantt, MOST_LABELLED, MOST_PROMISES } from "./gantt.ts";
import { inTurn } from "./in-turn.ts";
import { choicesOf } from "./names.ts";
import { rankingCharts } from "./ranking.ts";
import type { Batch, BatchLab } from "./types.ts";

export function picture(lab: BatchLab, batch: Batch): unknown {
  const { policies } = batch.scenario;
  if (batch.report.jobs === 0) return rankingCharts(lab, batch);
  const drawn = drawnPolicies(lab, batch);
  const chooser = checklist(
    local(drawn, (chosen) => lab.show({ drawn: chosen })),
    { label: "Schedules to draw", choices: choicesOf(policies) },
  );
  return [
    policies.length > DRAWN_AT_FIRST ? chooser : nothing,
    answered(chartsOf(lab, batch), (charts) => {
      const schedules = charts.schedules.filter(({ policy }) => drawn.includes(policy));
      return [
        html`<div class="gantts">
          ${schedules.map((schedule) => inTurn(batch, () => gantt(lab, batch, charts, schedule, schedules)))}
        </div>`,
        key(batch, charts),
        stretches(lab, batch, charts),
      ];
    }),
  ];
}

function key({ report }: Batch, { schedules, submits, users }: Charts): unknown {
  const reserves = schedules.some(({ promises }) => promises.length > 0);
  const sentences = [
    `Click a job to learn why it waited${reserves ? ", and to see its reservation" : ""}.`,
    submits.length > MOST_LABELLED && users[0] !== null && "A user’s jobs share a colour.",
    submits.length > MOST_PROMISES
      ? "Zoom with the buttons, or hold Ctrl and scroll; then drag to pan."
      : reserves && "◇ marks a start that was reserved.",
    schedules.some(({ inputs }) => inputs.length > 0) && "Pale ends are data moving in and out.",
    report.cut_short > 0 && `Jobs ended early, at their estimates: ${number(report.cut_short)}.`,
    schedules.some(({ partial }) => partial) && "The jobs break into too many pieces to draw them all.",
  ];
  return note(sentences.filter(Boolean).join(" "));
}

/** A very large pool is drawn a stretch at a time. */
function stretches(lab: BatchLab, { report }: Batch, { first, submits: { length } }: Charts): unknown {
  if (first === 0 && length >= report.jobs) return nothing;
  const isLast = first + length >= report.jobs;
  return html`<div class="buttons">
    <span>Drawn: jobs ${number(first + 1)} to ${number(first + length)} of ${number(report.jobs)}.</span>
    ${button(isLast ? "Back to the first" : "Draw the next", () => lab.show({ first: isLast ? 0 : first + length }))}
  </div>`;
}
