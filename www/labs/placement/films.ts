// The plan and the submission filter's experiment, each played on the hosts.

import { answered, duration, local, playerControls, segmented, table, whyButton } from "#kit";
import type { Action, Machine, Pose, Scene } from "#types/placement/answer.ts";
import { html, nothing } from "lit";
import { chosenJob, jobChooser } from "./keys.ts";
import { rack } from "./rack.ts";
import { METHODS, type PlacementLab, type Room } from "./types.ts";

const ACTIONS: Record<Action, string> = {
  live: "Live migration",
  quick: "Quick migration",
  restart: "Restart",
  create: "Made",
  remove: "Removed",
};

function film(lab: PlacementLab, room: Room, name: string, scenes: Scene[]): unknown {
  const player = lab.player(name, scenes.length, { start: "first", rate: 0.7 });
  const scene = scenes[player.step];
  if (!scene) return nothing;
  const poses = new Map<string, Pose>();
  for (const { changes } of scenes.slice(0, player.step + 1))
    for (const pose of changes) poses.set(pose.label, pose);
  const changed = new Set(player.step > 0 ? scene.changes : []);
  const tokens = [...poses.values()]
    .filter(({ power }) => power !== "absent")
    .map((pose, index) => ({
      ...pose,
      index,
      load: Number(pose.power === "running"),
      lit: changed.has(pose),
    }));
  const caption = html`<b>${scene.title}.</b> ${scene.text}
    <span class="muted">Clock: ${duration(Math.round(scene.clock))}.</span>`;
  return [playerControls(player, name, caption), rack(room, tokens, { small: true })];
}

export function plan(lab: PlacementLab, room: Room): unknown {
  const { results, best } = room.report;
  const target = results.find(({ method }) => method === lab.state.target) ?? results[best ?? 0];
  if (!target) return nothing;
  const where = (machine: Machine | null): string | null =>
    machine && `${machine.processors} on host ${machine.host + 1}`;
  return [
    segmented(
      local(target.method, (method) => lab.show({ target: method })),
      {
        label: "To the result of",
        choices: results.map(({ method }) => ({ value: method, label: METHODS[method].label })),
      },
    ),
    segmented(lab.fields.at("migration"), {
      label: "Migration",
      choices: [
        { value: "live", label: "Live" },
        { value: "quick", label: "Quick" },
      ],
    }),
    answered(
      lab.answer("plan", { machines: target.layout.machines }),
      ({ finding, why, scenes, operations }) => [
        html`<p>${finding} ${whyButton("The plan", () => lab.why("The plan", why))}</p>`,
        operations.length === 0
          ? nothing
          : [
              film(lab, room, "The plan", scenes),
              table({
                title: "What happens to each machine",
                rows: operations,
                pageSize: 8,
                columns: [
                  ["Machine", ({ label }) => label],
                  ["Action", ({ action }) => ACTIONS[action]],
                  ["Processors before", ({ from }) => where(from)],
                  ["After", ({ to }) => where(to)],
                  ["Downtime (s)", ({ downtime }) => downtime],
                ],
              }),
            ],
      ],
    ),
  ];
}

export const experiment = (lab: PlacementLab, room: Room): unknown => [
  jobChooser(lab, room),
  answered(lab.answer("experiment", { job: chosenJob(lab, room) }), ({ scenes }) =>
    film(lab, room, "The experiment", scenes),
  ),
];
