// A match between two strategies, round by round.

import { group, note, playerControls, section, select } from "#kit";
import { nothing } from "lit";
import { allRules, everyone, profileOf } from "./cast.ts";
import { chanceOptions, noiseSlider, ownRules, payoffs, roundsSlider } from "./controls.ts";
import { duel, ribbon, scoreSheet, type Seats } from "./duel.ts";
import type { Chapter, SceneOf, Tournament } from "./types.ts";

function seatsOf({ report, scenario: { pair } }: Tournament): Seats {
  const second = pair[0] === pair[1] ? { key: pair[1], name: "Its twin" } : profileOf(report, pair[1]);
  return [profileOf(report, pair[0]), second];
}

export const replay: Chapter<SceneOf<"replay">> = {
  label: "Replay",

  editor: (lab) => [
    group(
      "The match",
      select(lab.fields.at("pair").at(0), { label: "On the left", choices: everyone(lab) }),
      select(lab.fields.at("pair").at(1), { label: "On the right", choices: everyone(lab) }),
      roundsSlider(lab),
      noiseSlider(lab),
    ),
    payoffs(lab),
    ownRules(lab),
    chanceOptions(lab),
  ],

  picture(lab, solved, { rounds }) {
    const player = lab.player("replay", rounds.length + 1, { rate: Math.max(1, rounds.length / 25) });
    const [seats, played, length] = [seatsOf(solved), rounds.slice(0, player.step), solved.scenario.rounds];
    return [
      duel(seats, played, length),
      playerControls(player, "Replay", played.at(-1)?.story ?? "Press play, or step through the rounds."),
      ribbon(seats, played, length),
      rounds.length < length ? note(`Only the first ${rounds.length} rounds are replayed.`) : nothing,
    ];
  },

  details: (_, solved, { rounds }) => [
    section("Round by round", scoreSheet(seatsOf(solved), rounds)),
    allRules(solved.report),
  ],
};
