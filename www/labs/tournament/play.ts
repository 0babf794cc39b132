// A match played by hand.

import { freshSeed } from "#engine";
import { button, group, local, section, select, slider } from "#kit";
import type { Move, Profile, Report } from "#types/tournament/report.ts";
import type { Hand } from "#types/tournament/scenario.ts";
import { html, nothing } from "lit";
import { Dices, RotateCcw } from "lucide";
import { entrants, everyone, profileOf, rules } from "./cast.ts";
import { chanceOptions, lineUp, noiseSlider, ownRules, payoffs } from "./controls.ts";
import { duel, ribbon, scoreSheet, type Seats, token } from "./duel.ts";
import { named } from "./faces.ts";
import type { Chapter, SceneOf, TournamentLab } from "./types.ts";

const STRANGER = { key: "stranger", name: "The stranger" };

const seatsOf = (report: Report, { opponent }: SceneOf<"play">): Seats => [
  { key: "you", name: "You" },
  opponent === null ? STRANGER : profileOf(report, opponent),
];

function restart(lab: TournamentLab, change: Partial<Hand> = {}, seed = lab.scenario.seed): void {
  lab.edit({ ...lab.scenario, seed, hand: { ...lab.scenario.hand, moves: "", guess: null, ...change } });
}

function moveButtons(lab: TournamentLab, finished: boolean): unknown {
  const { hand } = lab.scenario;
  // Each move is its own step of undo. The buttons stay focusable at the end, to keep the keyboard's place.
  const choose = (move: Move, label: string): unknown =>
    html`<button
      type="button"
      class="button"
      aria-disabled=${finished || lab.locked}
      @click=${() => finished || lab.fields.at("hand").set({ ...lab.scenario.hand, moves: lab.scenario.hand.moves + move })}
    >
      <span aria-hidden="true">${token(move)}</span>${label}
    </button>`;
  return html`<div class="moves">${choose("C", "Cooperate")}${choose("D", "Defect")}</div>
    <div class="buttons centred">
      ${button("Start again", () => restart(lab), { icon: RotateCcw, quiet: true, disabled: hand.moves === "" })}
      ${button("New stranger", () => restart(lab, { opponent: null }, freshSeed()), { icon: Dices, quiet: true })}
    </div>`;
}

function accusations(lab: TournamentLab, report: Report): unknown {
  const guess = lab.fields.at("hand").at("guess");
  const suspect = (profile: Profile): unknown =>
    html`<button
      type="button"
      class="button"
      title=${profile.rule}
      aria-disabled=${guess.value !== null || lab.locked}
      @click=${() => guess.value ?? guess.set(profile.key)}
    >
      ${named(profile)}
    </button>`;
  return html`<div class="suspects" role="group" aria-label="Who is behind the mask?">
    <h3>Who is behind the mask?</h3>
    <div class="buttons centred">${entrants(report).map(suspect)}</div>
  </div>`;
}

export const play: Chapter<SceneOf<"play">> = {
  label: "Play",

  editor(lab) {
    const hand = lab.fields.at("hand");
    const { opponent } = hand.value;
    const masked = {
      value: null,
      label: "A masked stranger",
      hint: "One of the suspects below. Find out which.",
    };
    return [
      group(
        "Your match",
        select(
          local(opponent, (chosen) => restart(lab, { opponent: chosen }), hand.at("opponent").offered),
          { label: "Opponent", choices: [masked, ...everyone(lab)] },
        ),
        slider(hand.at("rounds"), { label: "Rounds", min: 1, max: 30, step: 1 }),
        noiseSlider(lab),
      ),
      payoffs(lab),
      opponent === null ? lineUp(lab, "The suspects") : ownRules(lab),
      chanceOptions(lab),
    ];
  },

  picture(lab, { report, scenario }, scene) {
    const [seats, { rounds }] = [seatsOf(report, scene), scene];
    return [
      duel(seats, rounds, scenario.hand.rounds),
      html`<p class="story" aria-live="polite">
        ${rounds.at(-1)?.story ?? "You both show your move at the same moment."}
      </p>`,
      moveButtons(lab, scene.finished),
      ribbon(seats, rounds, scenario.hand.rounds),
      scenario.hand.opponent === null ? accusations(lab, report) : nothing,
    ];
  },

  details: (_, { report }, scene) => [
    scene.opponent === null
      ? section("The suspects", rules(entrants(report)))
      : section("Your opponent", rules([profileOf(report, scene.opponent)])),
    scene.rounds.length > 0
      ? section("Round by round", scoreSheet(seatsOf(report, scene), scene.rounds))
      : nothing,
  ],
};
