// Everyone against everyone: the race, the heat map and what noise does.

import { answered, type Column, fold, group, percent, section, table } from "#kit";
import type { Report } from "#types/tournament/report.ts";
import { allRules, entrant, entrants, nameCell } from "./cast.ts";
import { chanceOptions, lineUp, noiseSlider, payoffs, roundsSlider } from "./controls.ts";
import { heatMap, replayOffer } from "./heat-map.ts";
import { noiseChart } from "./noise-chart.ts";
import { explain, MOST_LANES, race, raceChart } from "./race.ts";
import type { Chapter, SceneOf } from "./types.ts";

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
    fold("The ranking as a picture to save", () => raceChart(report)),
    allRules(report),
  ],
};
