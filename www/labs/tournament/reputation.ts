// The paper's cure for hoarding: reputations, and quotas that follow them.

import {
  chart,
  formula,
  group,
  interval,
  type MarkSpec,
  note,
  number,
  numberField,
  percent,
  playerControls,
  row,
  section,
  slider,
  table,
} from "#kit";
import type { Glimpse, Group } from "#types/tournament/report.ts";
import { html } from "lit";
import { ruleCell } from "./cast.ts";
import { chanceOptions, discountSlider, noiseSlider, payoffs } from "./controls.ts";
import { face, lookOf, named } from "./faces.ts";
import type { Chapter, SceneOf, TournamentLab } from "./types.ts";

const share = (value: number): number => Math.max(0, Math.min(1, value));

function map(lab: TournamentLab, scene: SceneOf<"reputation">): unknown {
  const rule = lab.fields.at("reputation");
  const { forgetting, strictness } = rule.value;
  const region = (name: string, border: number[], color: number, dashed: boolean): MarkSpec[] => {
    // The border stops where it leaves the top of the map.
    const y = border.slice(0, border.findLastIndex((needed) => needed < 1) + 2);
    const common = { x: scene.forgetting.slice(0, y.length), y, color };
    const tip = (at: number): string => {
      const needed = border[at] ?? 1;
      return `${name}\nAt β = ${scene.forgetting[at]}, ${needed < 1 ? `from ${percent(needed)}` : "no strictness below 100% will do"}`;
    };
    if (border.every((needed) => needed >= 1)) return [];
    return [
      { ...common, kind: "band", y2: y.map(() => 1), opacity: 0.22, quiet: true },
      { ...common, kind: "line", name, dashed, tip },
    ];
  };
  const least = scene.among_releasers[0] ?? 1;
  const captions = [
    { x: 0.3, y: (least + 1) / 2, label: least < 0.9 ? "Releasing pays" : "" },
    { x: 0.6, y: least / 2, label: least > 0.1 ? "Holding pays" : "" },
  ];
  const move = (x: number, y: number): void =>
    lab.edit(
      { ...lab.scenario, reputation: { ...rule.value, forgetting: share(x), strictness: share(y) } },
      "map",
    );
  return chart({
    title: "Where releasing is the best reply",
    summary:
      "Above the line the quota is strict enough. The longer reputations last, the stricter it must be.",
    x: { label: "Forgetting factor β", min: 0, max: 1 },
    y: { label: "Strictness", min: 0, max: 1, ticks: "percent" },
    height: 290,
    marks: [
      ...region("If the others release", scene.among_releasers, 2, false),
      ...region("Whatever they do", scene.among_anyone, 0, true),
      {
        kind: "text",
        x: captions.map(({ x }) => x),
        y: captions.map(({ y }) => y),
        labels: captions.map(({ label }) => label),
        size: 15,
      },
    ],
    handles:
      rule.at("forgetting").editable && rule.at("strictness").editable
        ? [
            {
              label: "Forgetting factor and strictness",
              x: forgetting,
              y: strictness,
              along: "both",
              step: 0.01,
              move,
            },
          ]
        : [],
  });
}

function overTime({ tasks, groups }: SceneOf<"reputation">, now: number): unknown {
  const lines = groups.flatMap(({ habit, name, reputation, followed }): MarkSpec[] => {
    const common = { kind: "line", x: tasks, color: lookOf(habit).color } as const;
    return [
      { ...common, y: followed.map(([first]) => first?.reputation ?? 0), size: 1, opacity: 0.5, quiet: true },
      { ...common, name, y: reputation, size: 3, dashed: habit === "opportunist" },
    ];
  });
  return chart({
    title: "Reputations over time",
    summary: "The mean reputation of each habit after each task. Thin lines follow one executor of each.",
    x: { label: "Task", ticks: "whole", min: 0, max: tasks.at(-1) ?? 1 },
    y: { label: "Reputation", min: 0 },
    height: 290,
    marks: [...lines, { kind: "rules", x: [now], y: [], color: "muted" }],
  });
}

function team({ habit, name, followed }: Group, step: number): unknown {
  const executor = ({ quota, played }: Glimpse): unknown =>
    html`<li .style=${`--quota: ${quota}`}>
      ${face(habit, quota < 0.6 ? "CD" : played === "D" ? "DC" : played === "C" ? "CC" : "calm")}
      <b>${Math.round(100 * quota)}%</b>
      <small>${played === null ? "waits" : played === "C" ? "releases" : "holds"}</small>
    </li>`;
  return html`<div>
    <h3>${name}</h3>
    <ul>
      ${followed[step]?.map(executor)}
    </ul>
  </div>`;
}

export const reputation: Chapter<SceneOf<"reputation">> = {
  label: "Reputation",

  editor(lab) {
    const [rule, executors] = [lab.fields.at("reputation"), lab.fields.at("executors")];
    const unit = { min: 0, max: 1, step: 0.01 };
    return [
      group(
        "The cluster’s rule",
        slider(rule.at("forgetting"), {
          ...unit,
          label: "Forgetting factor β",
          hint: "The share of a reputation that outlives a task.",
        }),
        slider(rule.at("strictness"), {
          ...unit,
          label: "Strictness",
          hint: "The share of its quota that an executor with no reputation loses.",
        }),
        slider(rule.at("release_weight"), { ...unit, label: "Weight of releasing α" }),
        slider(rule.at("deadline_weight"), { ...unit, label: "Weight of deadlines γ" }),
      ),
      group(
        "The executors",
        discountSlider(lab),
        row(
          numberField(executors.at("releasers"), { label: "Releasers" }),
          numberField(executors.at("opportunists"), { label: "Opportunists" }),
          numberField(executors.at("hoarders"), { label: "Hoarders" }),
        ),
      ),
      payoffs(lab),
      chanceOptions(lab, noiseSlider(lab), numberField(executors.at("tasks"), { label: "Tasks" })),
    ];
  },

  picture(lab, _, scene) {
    const player = lab.player("reputation", scene.tasks.length);
    const task = scene.tasks[player.step] ?? 0;
    const caption = `${task === 0 ? "At the start" : `After task ${number(task)}`}. Each executor is as large as its quota, and a few of each habit are shown.`;
    return [
      row(map(lab, scene), overTime(scene, task)),
      html`<div class="teams">${scene.groups.map((members) => team(members, player.step))}</div>`,
      playerControls(player, "Tasks", caption),
    ];
  },

  details: (_lab, _solved, { groups }) => [
    section(
      "What each habit earns",
      table({
        title: "Habits",
        rows: groups,
        columns: [
          ["Habit", ({ habit, name }) => ({ value: name, view: named({ key: habit, name }) })],
          ["Rule", ruleCell],
          ["Executors", ({ count }) => count],
          ["Last reputation", (members) => members.reputation.at(-1)],
          ["Points a task", ({ earnings }) => ({ value: earnings.mean, view: interval(earnings) })],
        ],
      }),
    ),
    section(
      "The rule",
      html`<div class="formula" tabindex="0">
        ${formula(String.raw`r \leftarrow \beta\,r + (1 - \beta)(\alpha\,C + \gamma\,A)`, true)}
      </div>`,
      html`<div class="formula" tabindex="0">
        ${formula(String.raw`\text{quota} = 1 - \text{strictness} \cdot (1 - r / (\alpha + \gamma))`, true)}
      </div>`,
      note(
        "Executors are paired at random for each task. C is 1 if the executor released its memory. A is 1 if it met its deadline, which it does unless its partner holds. The first formula is Blyakherov and Petrova’s; the quota and all the values are this lab’s.",
      ),
    ),
  ],
};
