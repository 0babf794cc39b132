// How much the future must matter before cheating stops paying.

import { badge, chart, group, type MarkSpec, number, row, section, select, table } from "#kit";
import { allRules, everyone, nameCell, profileOf } from "./cast.ts";
import { discountSlider, lineUp, payoffs } from "./controls.ts";
import type { Chapter, SceneOf, TournamentLab } from "./types.ts";

const [HONEST, CHEAT] = [2, 6];

function crossing(
  lab: TournamentLab,
  { discounts, cooperating, cheating, threshold }: SceneOf<"discount">,
): unknown {
  const discount = lab.fields.at("discount");
  const [least, most] = [Math.min(...cooperating, ...cheating), Math.max(...cooperating, ...cheating)];
  const margin = (most - least || 1) / 6;
  const [bottom, top] = [least - margin, most + margin];
  const peace: MarkSpec[] = [threshold ?? []].flat().flatMap((from) => [
    { kind: "boxes", x: [from], x2: [1], y: [bottom], y2: [top], color: HONEST, opacity: 0.12, quiet: true },
    { kind: "text", x: [Math.min(0.85, (from + 1) / 2)], y: [most + margin / 2], labels: ["Peace holds"] },
  ]);
  const move = (x: number): void => discount.set(Math.max(0, Math.min(0.99, x)));
  return chart({
    title: "What each plan is worth",
    summary:
      "The value of cooperating for ever and of the best cheat, as a mean a round, at each discount factor.",
    x: { label: "Discount factor δ", min: 0, max: 1 },
    y: { label: "Discounted mean a round", min: bottom, max: top },
    height: 320,
    marks: [
      ...peace,
      { kind: "line", name: "Cooperate", x: discounts, y: cooperating, color: HONEST, size: 3 },
      { kind: "line", name: "Best cheat", x: discounts, y: cheating, color: CHEAT, size: 3, dashed: true },
      {
        kind: "segments",
        x: [discount.value],
        x2: [discount.value],
        y: [bottom],
        y2: [most],
        color: "accent",
        quiet: true,
      },
    ],
    handles: discount.editable
      ? [{ label: "Discount factor", x: discount.value, y: least - margin / 2, along: "x", step: 0.01, move }]
      : [],
  });
}

function prospects({ rounds }: SceneOf<"discount">, discount: number): unknown {
  const columns = (name: string, plan: "cooperating" | "cheating", shift: number): MarkSpec => ({
    kind: "columns",
    name,
    x: rounds.map((_, at) => at + 1 + shift),
    y: rounds.map((round) => round[plan]),
    size: 0.4,
    tip(at) {
      const move = plan === "cheating" ? rounds[at]?.cheats_with : "C";
      return `${name}\nRound ${at + 1}: plays ${move}, worth ${number(rounds[at]?.[plan] ?? 0)} now`;
    },
  });
  return chart({
    title: `The future, seen at δ = ${number(discount)}`,
    summary: "What each of the first rounds is worth now, to a cooperator and to the best cheat.",
    x: { label: "Round", ticks: "whole", min: 0.4, max: rounds.length + 0.6 },
    y: { label: "Worth now" },
    height: 320,
    marks: [
      { ...columns("Cooperate", "cooperating", -0.2), color: HONEST },
      { ...columns("Best cheat", "cheating", 0.2), color: CHEAT, hollow: true },
    ],
  });
}

export const discount: Chapter<SceneOf<"discount">> = {
  label: "Patience",

  editor: (lab) => [
    group(
      "An endless match",
      select(lab.fields.at("guard"), { label: "You face", choices: everyone(lab) }),
      discountSlider(lab),
    ),
    payoffs(lab),
    lineUp(lab, "Who else to compare"),
  ],

  picture: (lab, { scenario }, scene) => row(crossing(lab, scene), prospects(scene, scenario.discount)),

  details: (lab, { report, scenario }, { guards }) => [
    section(
      "Who can keep the peace",
      table({
        title: "Who can keep the peace",
        rows: guards,
        pageSize: 16,
        highlight: ({ key }) => key === scenario.guard,
        columns: [
          ["Strategy", ({ key }) => nameCell(profileOf(report, key))],
          [
            `At δ = ${number(scenario.discount)}`,
            ({ holds }) => {
              const value = holds ? "Peace" : "No peace";
              return { value, view: badge(value, holds ? "good" : "muted") };
            },
          ],
          ["Verdict", ({ verdict }) => verdict],
        ],
        why: ({ key, why }) => lab.why(profileOf(report, key).name, why),
      }),
    ),
    allRules(report),
  ],
};
