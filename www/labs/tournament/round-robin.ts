// Everyone against everyone: the race, the heat map and what noise does.

import {
  answered,
  chart,
  type Column,
  fold,
  group,
  interval,
  type MarkSpec,
  note,
  number,
  percent,
  section,
  table,
  whyButton,
} from "#kit";
import type { NoiseSweep } from "#types/tournament/answer.ts";
import type { Report, Standing } from "#types/tournament/report.ts";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { allRules, entrant, entrants, nameCell } from "./cast.ts";
import { chanceOptions, lineUp, noiseSlider, payoffs, roundsSlider } from "./controls.ts";
import { colorOf, face, lookOf } from "./faces.ts";
import { heatMap, replayOffer } from "./heat-map.ts";
import type { Chapter, SceneOf, TournamentLab } from "./types.ts";

const MOST_LANES = 16;
const SHAPES = ["circle", "square", "diamond", "triangle"] as const;

function explain(lab: TournamentLab, report: Report, standing: Standing): void {
  lab.why(entrant(report, standing.entrant).name, lab.ask("standing", { entrant: standing.entrant }));
}

/** Faces stand at their scores. They are points on a scale, not bars, so the scale need not start at 0. */
function race(lab: TournamentLab, report: Report): unknown {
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

function noiseChart(lab: TournamentLab, { noises, curves }: NoiseSweep): unknown {
  const noise = lab.fields.at("noise");
  const shown = curves.slice(0, MOST_LANES);
  const marks = shown.flatMap(({ key, name, points }): MarkSpec[] => {
    const common = { x: noises, color: lookOf(key).color };
    const band = { y: points.map(({ low }) => low), y2: points.map(({ high }) => high), opacity: 0.12 };
    const tip = (at: number): string =>
      `${name}\n${interval(points[at] ?? { mean: 0, high: 0 })} at ${percent(noises[at] ?? 0)} noise`;
    return [
      { ...common, ...band, kind: "band", quiet: true },
      {
        ...common,
        kind: "line",
        name,
        y: points.map(({ mean }) => mean),
        dashed: lookOf(key).pale ?? false,
        shape: SHAPES[lookOf(key).color % SHAPES.length] ?? "circle",
        tip,
      },
    ];
  });
  const lowest = Math.min(...shown.flatMap(({ points }) => points.map(({ low }) => low)));
  return chart({
    title: "Points a round as noise grows",
    summary: "The whole round robin, played again at each level of noise. The bands are 95% intervals.",
    x: { label: "Noise", ticks: "percent", min: 0, max: noises.at(-1) ?? 1 },
    y: { label: "Points a round" },
    height: 320,
    marks: [...marks, { kind: "rules", x: [noise.value], y: [], color: "accent" }],
    handles: [
      {
        label: "Noise",
        x: noise.value,
        y: lowest,
        along: "x",
        step: 0.01,
        move: (x) => noise.set(Math.max(0, x)),
      },
    ],
  });
}

function allScores(report: Report): unknown {
  const against = entrants(report).map(({ name }, other): Column<number[]> => [
    name,
    (scores) => scores[other],
  ]);
  return table({
    title: "Scores",
    rows: report.scores,
    columns: [["Row against column", (_, own) => entrant(report, own).name], ...against],
  });
}

export const roundRobin: Chapter<SceneOf<"round-robin">> = {
  label: "Round robin",

  editor: (lab) => [
    group("The matches", roundsSlider(lab), noiseSlider(lab)),
    lineUp(lab),
    payoffs(lab),
    chanceOptions(lab),
  ],

  picture: (lab, { report }) => race(lab, report),

  details: (lab, { report }) => [
    section("Who does well against whom", heatMap(lab, report), replayOffer(lab, report)),
    section(
      "The ranking",
      table({
        title: "Ranking",
        rows: report.ranking,
        pageSize: MOST_LANES,
        columns: [
          ["Strategy", (standing) => nameCell(entrant(report, standing.entrant))],
          ["Rank", ({ rank }) => rank],
          ["Points a round", ({ points }) => points.mean],
          ["95% within ±", ({ points }) => Number((points.high - points.mean).toPrecision(2)) || null],
          ["Opponents outscored", ({ wins }) => wins],
          ["Cooperates", ({ cooperation }) => percent(cooperation)],
        ],
        why: (standing) => explain(lab, report, standing),
      }),
    ),
    fold("What noise does", () => answered(lab.answer("noise", {}), (sweep) => noiseChart(lab, sweep))),
    fold("Every score, as a table", () => allScores(report)),
    allRules(report),
  ],
};
