// The algorithms' packings side by side, on one scale.

import { badge, chart, type Handle, type MarkSpec, note, number, playerControls, whyButton } from "#kit";
import type { Packed } from "#types/packing/report.ts";
import { html, nothing } from "lit";
import { until } from "lit/directives/until.js";
import { backdrop, isCrowd, isDrawnToScale } from "./drawing.ts";
import { type Moment, moments } from "./moments.ts";
import { sides } from "./names.ts";
import { type Extent, jobsOf, type Packing, type PackingLab } from "./types.ts";

export function gallery(lab: PackingLab, packing: Packing): unknown {
  const { report, scenario } = packing;
  const { players, momentOf, isImproving } = moments(lab, packing);
  const axes = lab.state.heldAxes ?? axesOf(packing, isImproving);
  const columns = isLong(axes) ? 1 : report.results.length === 4 ? 2 : Math.min(3, report.results.length);
  const height = isLong(axes) ? 190 : ([480, 400][columns - 1] ?? 300);
  // Axes that followed the packings would move the level under the pointer.
  const hold = ({ target }: Event): void => {
    if (target instanceof Element && target.matches(".handle")) lab.show({ heldAxes: axes });
  };
  const release = (): void => lab.show({ heldAxes: undefined });
  const key = [
    "Grey is idle space.",
    report.goal === "measure" && "The measure is 0.5 for a full square, and more for waste or an oblong.",
    report.results.some((result) => result.follows_level) &&
      `The dashed line is the level, ${number(report.level)}.`,
    scenario.processors !== null && "The solid line is the limit.",
    "Click a job to see why it is there.",
  ];
  return [
    html`<div class="gallery of-${columns}" @pointerdown=${hold} @lostpointercapture=${release}>
      ${report.results.map((result) => panel(lab, packing, result, { axes, height, ...momentOf(result) }))}
    </div>`,
    note(key.filter(Boolean).join(" ")),
    players.map(({ player, label, caption }) => playerControls(player, label, caption)),
  ];
}

const isLong = ({ length, height }: Extent): boolean => length > 2.2 * height;

function axesOf({ report: { results, level }, scenario }: Packing, withRecords: boolean): Extent {
  const extents = [...results, ...(withRecords ? results.flatMap(({ records }) => records) : [])];
  const length = Math.max(...extents.map((extent) => extent.length));
  const height = Math.max(...extents.map((extent) => extent.height), scenario.processors ?? 0);
  const headroom =
    results.some((result) => result.follows_level) && scenario.processors === null ? 1.15 * level : 0;
  return { length: 1.06 * length, height: 1.05 * Math.max(height, headroom) };
}

/** Reading a crowd's report and drawing it are both long, so the page gets a breath between them. */
const soon = (view: () => unknown): unknown =>
  until(new Promise((resolve) => setTimeout(resolve)).then(view));

function panel(
  lab: PackingLab,
  packing: Packing,
  result: Packed,
  { axes, height, marks, enclosure, caption }: Moment & { axes: Extent; height: number },
): unknown {
  const { report } = packing;
  const { name, algorithm } = result;
  const explain = (job: number): void =>
    lab.why(`${name}, job ${job + 1}`, lab.ask("job", { algorithm, job }));
  const score =
    enclosure &&
    (report.goal === "length"
      ? `Ends at time ${number(enclosure.length)}`
      : `${sides(enclosure.length, enclosure.height)}, ${report.goal} ${number(enclosure.value)}`);
  const drawing = (): unknown =>
    chart({
      title: name,
      summary: `${name} packs ${jobsOf(packing).length} jobs into ${sides(result.length, result.height)}.`,
      x: { label: "Time", min: 0, max: axes.length, ticks: report.tick < 1 ? "plain" : "whole" },
      y: { label: "Processors", min: 0, max: axes.height, ticks: "whole" },
      square: isDrawnToScale(axes) && !isLong(axes) && !isCrowd(result.placements),
      height,
      marks: [...(enclosure ? [backdrop(enclosure)] : []), ...marks(explain), ...lines(packing, result)],
      handles:
        result.follows_level && lab.fields.at("level").editable
          ? [levelHandle(lab, packing, name, axes)]
          : [],
      ...(isCrowd(result.placements) ? { zoom: "packings" } : {}),
    });
  return html`<div class="panel">
    ${isCrowd(result.placements) ? soon(drawing) : drawing()}
    ${
      score
        ? html`<p class="outcome">
            <span>${score}</span> ${enclosure === result ? standing(packing, result) : nothing}
            ${whyButton(name, () => lab.why(name, result.why))}
          </p>`
        : html`<p class="move">${caption}</p>`
    }
  </div>`;
}

export function standing({ report }: Packing, result: Packed): unknown {
  if (result.proven_optimal) return badge("optimal", "good");
  const isBest = report.results.length > 1 && result.value === report.results[report.best]?.value;
  return isBest ? badge("best", "accent") : nothing;
}

function lines({ report, scenario }: Packing, result: Packed): MarkSpec[] {
  const line = (y: number, dashed: boolean): MarkSpec => ({
    kind: "rules",
    x: [],
    y: [y],
    color: "ink",
    size: 1.75,
    dashed,
  });
  return [
    ...(result.follows_level ? [line(report.level, true)] : []),
    ...(scenario.processors === null ? [] : [line(scenario.processors, false)]),
  ];
}

export function setLevel(lab: PackingLab, level: number): void {
  lab.fields.at("level").set(Math.max(1, Math.min(level, lab.scenario.processors ?? Infinity)));
}

/** The level as last set, which a key repeats from even when the report is an edit behind. */
export const levelOf = ({ scenario }: PackingLab, { report }: Packing): number =>
  Math.min(scenario.level ?? report.level, scenario.processors ?? Infinity);

const levelHandle = (lab: PackingLab, packing: Packing, name: string, axes: Extent): Handle => ({
  label: `Level line, on ${name}`,
  x: axes.length,
  y: levelOf(lab, packing),
  along: "y",
  step: 1,
  move: (_, level) => setLevel(lab, level),
});
