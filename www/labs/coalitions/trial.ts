// An allocation of the student's own, and the engine's verdict on it.

import { type Answer, answered, badge, button, range, swatch, whyButton } from "#kit";
import type { Verdict } from "#types/coalitions/answer.ts";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Geometry } from "./geometry.ts";
import { short } from "./players.ts";
import type { CoalitionsLab, Point, Solution } from "./types.ts";

export interface Trial {
  /** Every share but the last. */
  shares: (string | number)[];
  verdict: Answer<Verdict>;
}

/** Until the student chooses, the shares on trial are the triangle’s starting point, or the Shapley value. */
export function trialOf(lab: CoalitionsLab, { report }: Solution): Trial {
  const { trial } = lab.state;
  const count = report.players.length - 1;
  let shares = (report.shapley ?? report.alone).slice(0, count);
  if (trial && "shares" in trial && trial.shares.length === count) shares = trial.shares;
  else if (report.triangle) shares = new Geometry(report).shares(pointOf(lab) ?? START);
  return { shares, verdict: lab.answer("allocation", { shares }) };
}

/** Off the centre, where it would hide the solutions of a symmetric game. */
export const START: Point = [0.88, 0.03];

export const pointOf = ({ state: { trial } }: CoalitionsLab): Point | undefined =>
  trial && "point" in trial ? trial.point : undefined;

/** An executor's share has seventeen digits, of which the box shows six. */
const shown = (share: string | number): string =>
  String(typeof share === "number" && String(share).length > 14 ? Number(share.toPrecision(6)) : share);

export function trialView(lab: CoalitionsLab, { report }: Solution, { shares, verdict }: Trial): unknown {
  const { players } = report;
  const type = (player: number, event: Event): void =>
    lab.show({ trial: { shares: shares.with(player, (event.target as HTMLInputElement).value) } });
  const box = (player: number): unknown =>
    html`<label class="field">
      <span>${swatch(player)}${short(players[player])}</span>
      <input
        type="text"
        class="numeric"
        autocomplete="off"
        aria-label="Share of ${players[player]}"
        .value=${live(shown(shares[player] ?? ""))}
        @input=${(event: Event) => type(player, event)}
      />
    </label>`;
  const jump = (label: string, to: (string | number)[] | null | undefined): unknown =>
    to ? button(label, () => lab.show({ trial: { shares: to.slice(0, -1) } })) : nothing;
  const rest = verdict.value?.written.at(-1);
  return html`<div class="stack">
    <div class="shares">
      ${range(shares.length).map(box)}
      <div class="field">
        <span>${swatch(shares.length)}${short(players.at(-1))}</span>
        <span class="rest"><i>rest</i> ${rest ?? "–"}</span>
      </div>
    </div>
    ${
      verdict.fault
        ? html`<p class="verdict fault" role="alert">${verdict.fault.message}</p>`
        : answered(
            verdict,
            ({ in_core, finding, why }) =>
              html`<p class="verdict">
                ${in_core ? badge("Stable", "good") : badge("Unstable", "bad")}
                <span role="status">${finding}</span>
                ${whyButton("These shares", () => lab.why("Would anyone walk out?", why))}
              </p>`,
          )
    }
    <div class="buttons">
      <span class="note">Try</span
      >${jump("Shapley value", report.shapley)}${jump("Nucleolus", report.nucleolus)}
      ${report.nucleolus ? nothing : jump("Least core", report.least_core?.shares)}
    </div>
  </div>`;
}
