// A crowd in which the better-paid strategies multiply.

import {
  answered,
  chart,
  faultOf,
  fold,
  group,
  interval,
  type MarkSpec,
  note,
  number,
  numberField,
  percent,
  playerControls,
  range,
  section,
  segmented,
  slider,
  table,
} from "#kit";
import type { Takeovers } from "#types/tournament/answer.ts";
import type { Generation, Profile } from "#types/tournament/report.ts";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { allRules, entrants, nameCell, profileOf } from "./cast.ts";
import { chanceOptions, lineUp, noiseSlider, payoffs, roundsSlider } from "./controls.ts";
import { face, lookOf, named, ownKey } from "./faces.ts";
import type { Chapter, SceneOf, TournamentLab } from "./types.ts";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const MOST_IN_CENSUS = 14;

/** Seeds of a sunflower, in the order of their angle, so that each strategy fills a wedge. */
const places = (count: number): string[] =>
  range(count)
    .map((seed) => ({
      reach: 44 * Math.sqrt((seed + 0.5) / count),
      angle: (seed * GOLDEN_ANGLE) % (2 * Math.PI),
    }))
    .toSorted((one, other) => one.angle - other.angle)
    .map(
      ({ reach, angle }) => `left: ${50 + reach * Math.sin(angle)}%; top: ${50 - reach * Math.cos(angle)}%`,
    );

function crowd(profiles: Profile[], now: Generation, before: Generation): unknown {
  const members = profiles.flatMap(({ key }, kind) => {
    const growth = (now.shares[kind] ?? 0) / (before.shares[kind] ?? 0);
    const feeling = growth > 1.01 ? "CC" : growth < 0.99 ? "CD" : "calm";
    return range(now.crowd[kind] ?? 0).map(() => keyed(key, face(key, feeling)));
  });
  const spots = places(members.length);
  return html`<div class="crowd" aria-hidden="true" .style=${`--count: ${members.length}`}>
    ${members.map((member, at) => html`<span .style=${spots[at] ?? ""}>${member}</span>`)}
  </div>`;
}

function census(profiles: Profile[], { number: generation, shares }: Generation): unknown {
  const all = profiles.map((profile, kind) => ({ profile, share: shares[kind] ?? 0 }));
  const shown =
    all.length > MOST_IN_CENSUS ? all.toSorted((a, b) => b.share - a.share).slice(0, MOST_IN_CENSUS) : all;
  return html`<div class="census">
    <h3>Generation ${number(generation)}</h3>
    <ul>
      ${shown.map(({ profile, share }) => html`<li class=${share < 0.0005 ? "gone" : ""}>${named(profile)}<b>${percent(share)}</b></li>`)}
    </ul>
  </div>`;
}

/** Where a band stays thick for long enough to hold its name. */
function roomiest(shares: number[]): number | undefined {
  // A name nearer to either end would be cut off on a phone.
  const [reach, margin] = [Math.ceil(shares.length / 12), Math.ceil(shares.length / 5)];
  const around = (at: number): number[] => shares.slice(at - reach, at + reach + 1);
  const room = shares.slice(margin, -margin).map((_, at) => Math.min(...around(at + margin)));
  const most = Math.max(...room);
  return most > 0.12 ? room.indexOf(most) + margin : undefined;
}

function shareChart(profiles: Profile[], generations: Generation[], now: Generation): unknown {
  const x = generations.map((generation) => generation.number);
  let floor = x.map(() => 0);
  const captions: { x: number; y: number; name: string }[] = [];
  const bands = profiles.map(({ key, name }, kind): MarkSpec => {
    const [shares, y2] = [generations.map((generation) => generation.shares[kind] ?? 0), floor];
    floor = shares.map((share, at) => share + (y2[at] ?? 0));
    const room = roomiest(shares);
    if (room !== undefined)
      captions.push({ x: x[room] ?? 0, y: (y2[room] ?? 0) + (shares[room] ?? 0) / 2, name });
    const { color, pale } = lookOf(key);
    const tip = (at: number): string => `${name}\n${percent(shares[at] ?? 0)} in generation ${x[at]}`;
    const legend = profiles.length > MOST_IN_CENSUS ? {} : { name };
    return { kind: "band", ...legend, x, y: floor, y2, color, opacity: pale ? 0.28 : 0.55, tip };
  });
  return chart({
    title: "Shares of the population",
    summary: "Each strategy’s share in each generation, stacked in the order of the legend from the bottom.",
    x: { label: "Generation", min: 0, max: x.at(-1) ?? 1, ticks: "whole" },
    y: { label: "Share", min: 0, max: 1, ticks: "percent" },
    height: 260,
    marks: [
      ...bands,
      {
        kind: "text",
        x: captions.map((caption) => caption.x),
        y: captions.map(({ y }) => y),
        labels: captions.map(({ name }) => name),
      },
      { kind: "rules", x: [now.number], y: [], color: "ink", size: 2 },
    ],
  });
}

function startingWeights(lab: TournamentLab): unknown {
  const start = lab.fields.at("evolution").at("start");
  if (!start.offered) return nothing;
  const keys = [...lab.scenario.strategies, ...lab.scenario.own.map((_, index) => ownKey(index))];
  const weight = (profile: Profile): unknown =>
    html`${named(profile)}${numberField(start.at(profile.key), { label: `Starting weight of ${profile.name}`, empty: "1", bare: true })}`;
  return html`<div class="control">
    <div class="weights">${keys.map((key) => weight(profileOf(lab.solved?.report, key)))}</div>
    ${faultOf(start)}
  </div>`;
}

const takeovers = ({ runs, names, shares }: Takeovers): unknown => [
  note(
    `The Moran process, run ${runs} times from the same start. Once runs end with one strategy left, a mean share is its chance of taking over.`,
  ),
  table({
    title: "Mean last shares",
    rows: shares,
    columns: [
      ["Strategy", (_, kind) => names[kind]],
      ["Mean last share, with its 95% interval", (share) => interval(share, percent)],
    ],
  }),
];

export const evolution: Chapter<SceneOf<"evolution">> = {
  label: "Evolution",

  editor(lab) {
    const settings = lab.fields.at("evolution");
    const choices = [
      { value: "replicator", label: "Replicator", hint: "An endless population, in which luck cancels out." },
      { value: "moran", label: "Moran", hint: "A small one, with one random birth and death at a time." },
    ] as const;
    const population = slider(settings.at("population"), { label: "Population", min: 2, max: 200, step: 1 });
    const isMoran = settings.value.process === "moran";
    return [
      group(
        "Breeding",
        segmented(settings.at("process"), { label: "Process", choices }),
        isMoran ? population : nothing,
        slider(settings.at("generations"), { label: "Generations", min: 10, max: 500, step: 10 }),
        slider(settings.at("mutation"), { label: "Chance of a mutation", min: 0, max: 0.05, step: 0.001 }),
      ),
      group("The matches", roundsSlider(lab), noiseSlider(lab)),
      group("Starting weights", startingWeights(lab)),
      lineUp(lab),
      payoffs(lab),
      chanceOptions(lab, isMoran ? nothing : population),
    ];
  },

  picture(lab, { report }, { generations }) {
    const player = lab.player("evolution", generations.length, {
      rate: Math.max(2, generations.length / 15),
    });
    const [now, profiles] = [generations[player.step], entrants(report)];
    if (!now) return nothing;
    return [
      html`<div class="population">
        ${crowd(profiles, now, generations[player.step - 1] ?? now)}${census(profiles, now)}
      </div>`,
      playerControls(player, "Evolution", now.story),
      shareChart(profiles, generations, now),
    ];
  },

  details: (lab, { report, scenario }) => [
    section(
      "Points a round, for each row against each column",
      table({
        title: "Points a round",
        rows: entrants(report),
        columns: [
          ["Strategy", nameCell],
          ...entrants(report).map(
            ({ name }, other) =>
              [
                name,
                (_: Profile, own: number) => (report.scores[own]?.[other] ?? 0) / scenario.rounds,
              ] as const,
          ),
        ],
      }),
    ),
    fold("How much is luck?", () => answered(lab.answer("takeovers", {}), takeovers)),
    allRules(report),
  ],
};
