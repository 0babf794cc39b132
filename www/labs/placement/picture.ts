import { badge, button, local, note, number, percent, segmented, seriesColor, swatch, whyButton } from "#kit";
import type { JobUse, Layout } from "#types/placement/report.ts";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { Check } from "lucide";
import { adopt, Hands } from "./hands.ts";
import { meter, rack, tint, tokensOf } from "./rack.ts";
import { METHODS, type PlacementLab, type Room } from "./types.ts";
import { wires } from "./wires.ts";

/** More jobs than this are left to the table in the details. */
const JOBS_SHOWN = 12;

export const shownResult = (lab: PlacementLab, { report }: Room) =>
  report.results.find(({ method }) => method === lab.state.shown);

export const explainJob = (lab: PlacementLab, room: Room, { machines }: Layout, job: number): void =>
  lab.why(`${room.report.jobs[job]?.name}: one step`, lab.ask("job", { machines, job }));

export function picture(lab: PlacementLab, room: Room): unknown {
  const { today, results, left_out, jobs } = room.report;
  const result = shownResult(lab, room);
  const layout = result?.layout ?? today;
  const hands = lab.fields.at("machines").editable ? new Hands(lab, layout) : undefined;
  const tabs = segmented(
    local<typeof lab.state.shown>(result?.method ?? "today", (shown) =>
      lab.show({ shown, selected: undefined }),
    ),
    {
      label: "Configuration on show",
      bare: true,
      choices: [
        { value: "today", label: "Today" },
        ...results.map(({ method }) => ({ value: method, label: METHODS[method].label })),
      ],
    },
  );
  const traced = Math.min(lab.state.traced, jobs.length - 1);
  const hosts = (): unknown =>
    rack(room, tokensOf(layout), {
      uses: layout.hosts,
      overlay: html`<svg
        class="wires"
        aria-hidden="true"
        .style=${tint(traced)}
        ${wires(layout.jobs[traced]?.wires ?? [])}
      ></svg>`,
      ...(hands && {
        token: (token) => hands.token(token),
        pick: (host) => hands.land(host),
      }),
      extra: (host) =>
        hands?.landing(host) ??
        whyButton(`Host ${host + 1}`, () =>
          lab.why(`Host ${host + 1}`, lab.ask("host", { machines: layout.machines, host })),
        ),
    });
  const found = html`<div class="inspector">
    <p>
      <b>${number(layout.load)}</b> cores of useful load, φ = <b>${percent(layout.phi)}</b>,
      <b>${number(layout.throughput)}</b> Gflop/s
    </p>
    ${hands ? button("Make this today’s", () => adopt(lab, layout.machines), { icon: Check }) : nothing}
  </div>`;
  return [
    results.length > 0 ? tabs : nothing,
    guard([layout, traced, lab.state.selected, hands === undefined], hosts),
    result && lab.state.selected === undefined ? found : hands?.inspector(),
    note(
      `Each cell is a processor, filled by φ: the share of its time that it is busy, and not waiting. Arrows show job ${jobs[traced]?.letter}’s messages between hosts.`,
    ),
    jobMeters(lab, room, layout),
    left_out
      .slice(0, JOBS_SHOWN)
      .map(({ job, reason }) => html`<p class="fault">${jobs[job]?.name} cannot fit. ${reason}</p>`),
  ];
}

function jobMeters(lab: PlacementLab, room: Room, layout: Layout): unknown {
  const { jobs, today, results } = room.report;
  const line = ({ runs, reading }: JobUse, job: number): unknown => {
    const { name = "", letter = "", keys = [] } = jobs[job] ?? {};
    // One scale for all the tabs, so that a bar can be compared from one to the next.
    const rivals = [today, ...results.map((result) => result.layout)].map(
      (other) => other.jobs[job]?.reading,
    );
    const fastest = Math.max(
      ...[...rivals, ...keys.map((key) => key.reading)].map((other) => other?.throughput ?? 0),
    );
    const color = seriesColor(job);
    const trace = (): void => lab.show({ traced: job });
    return html`<li @pointerenter=${trace} @focusin=${trace}>
      <span class="title" title=${name}>${swatch(job)}<b>${letter}</b> ${room.scenario.jobs[job]?.name}</span>
      ${
        runs
          ? [
              meter("φ", percent(reading.phi), 1, [[reading.phi, color]]),
              meter("Gflop/s", number(Number(reading.throughput.toPrecision(3))), fastest, [
                [reading.throughput, color],
              ]),
            ]
          : html`<span class="stopped">${badge("Cannot run", "bad")}</span>`
      }
      ${whyButton(name, () => explainJob(lab, room, layout, job))}
    </li>`;
  };
  return html`<ul class="jobs" aria-label="Jobs">
      ${layout.jobs.slice(0, JOBS_SHOWN).map(line)}
    </ul>
    ${jobs.length > JOBS_SHOWN ? note("The other jobs are listed under “The prediction against the model”.") : nothing}`;
}
