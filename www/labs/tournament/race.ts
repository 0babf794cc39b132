// The ranking of a round robin, as a race of faces and as a chart that can be saved.

import { chart, interval, note, number, whyButton } from "#kit";
import type { Report, Standing } from "#types/tournament/report.ts";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { entrant } from "./cast.ts";
import { colorOf, face, lookOf } from "./faces.ts";
import type { TournamentLab } from "./types.ts";

export const MOST_LANES = 16;

export function explain(lab: TournamentLab, report: Report, standing: Standing): void {
  lab.why(entrant(report, standing.entrant).name, lab.ask("standing", { entrant: standing.entrant }));
}

/** Faces stand at their scores. They are points on a scale, not bars, so the scale need not start at 0. */
export function race(lab: TournamentLab, report: Report): unknown {
  const lanes = report.ranking.slice(0, MOST_LANES);
  const start = Math.floor(4 * Math.min(...lanes.map(({ points }) => points.low))) / 4;
  const end = Math.max(start + 0.25, Math.ceil(4 * Math.max(...lanes.map(({ points }) => points.high))) / 4);
  const along = (points: number): string => `${(100 * (points - start)) / (end - start)}%`;
  const lane = (standing: Standing): unknown => {
    const [{ key, name, rule }, { rank, points }] = [entrant(report, standing.entrant), standing];
    const feeling = rank === 1 ? "CC" : rank === report.ranking.at(-1)?.rank ? "CD" : "calm";
    const places = `--at: ${along(points.mean)}; --low: ${along(points.low)}; --high: ${along(points.high)}`;
    return html`<li class=${rank === 1 ? "first" : ""} .style=${`${places}; --skin: ${colorOf(key)}`}>
      <span class="runner" title=${rule}><b>${rank}</b>${name}</span>
      <span class="track">${points.low < points.high ? html`<i></i>` : nothing}${face(key, feeling)}</span>
      <span class="mean">${interval(points)}</span>
      ${whyButton(name, () => explain(lab, report, standing))}
    </li>`;
  };
  return html`<ul class="race ${lanes.length > 8 ? "crowded" : ""}" aria-label="Ranking, in points a round">
      ${repeat(lanes, (standing) => standing.entrant, lane)}
      <li class="note" aria-hidden="true">
        <span class="scale"
          ><span>${number(start)}</span><span>Points a round</span><span>${number(end)}</span></span
        >
      </li>
    </ul>
    ${lanes.some(({ points }) => points.low < points.high) ? note("The line under each face is its 95% interval.") : nothing}
    ${lanes.length < report.ranking.length ? note(`These are the first ${lanes.length}. The table has them all.`) : nothing}`;
}

export function raceChart(report: Report): unknown {
  const lanes = report.ranking.slice(0, MOST_LANES);
  const runners = lanes.map((standing) => entrant(report, standing.entrant));
  const [points, y] = [lanes.map((lane) => lane.points), lanes.map((_, lane) => lane)];
  return chart({
    title: "The ranking",
    summary:
      "Each strategy’s points a round, best first, with a line for its 95% interval where chance plays a part.",
    x: { label: "Points a round" },
    y: { categories: runners.map(({ name }) => name) },
    height: 70 + 30 * lanes.length,
    marks: [
      {
        kind: "segments",
        x: points.map(({ low }) => low),
        x2: points.map(({ high }) => high),
        y,
        y2: y,
        color: "ink",
        quiet: true,
      },
      {
        kind: "points",
        x: points.map(({ mean }) => mean),
        y,
        colors: runners.map(({ key }) => lookOf(key).color),
        size: 6,
        tip: (lane) =>
          `${runners[lane]?.name}\n${interval(points[lane] ?? { mean: 0, high: 0 })} points a round`,
      },
    ],
  });
}
