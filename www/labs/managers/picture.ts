import { button, note, number, playerControls } from "#kit";
import { html, nothing } from "lit";
import { Plus } from "lucide";
import { jobsToADot } from "./cards.ts";
import { isEditable } from "./edits.ts";
import { fitted } from "./fitted.ts";
import { layOut } from "./layout.ts";
import { ruleList } from "./rules.ts";
import { Scene } from "./scene.ts";
import { tools } from "./tools.ts";
import { leastWidth, tree } from "./tree.ts";
import { type Grid, type ManagersLab, selectedManager } from "./types.ts";

const FRAMES_A_SECOND = 30;

export function picture(lab: ManagersLab, { report, scenario }: Grid): unknown {
  if (report.managers.length === 0) {
    const start = (): void => lab.fields.at("tree").set({ children: [{ modules: 25 }, { modules: 25 }] });
    return [
      ruleList(lab, report),
      isEditable(lab)
        ? html`<div class="buttons">${button("Try a tree anyway", start, { icon: Plus })}</div>`
        : nothing,
    ];
  }
  const selected = selectedManager(lab, report);
  const layout = layOut(report, selected);
  const film = lab.answer("film", { from: lab.state.from, queues: [...layout.spots.keys()] });
  const player = lab.player("film", film.value?.arrived.length ?? 1, { rate: FRAMES_A_SECOND });
  const scene = new Scene(report, layout, film.value, player.step);
  const [entersAtRoot, scale] = [scenario.mode === "centralised", jobsToADot(scene)];
  const outline = (): Scene => new Scene(report, layOut(report, selected, true), film.value, player.step);
  const drawn = (width: number): unknown =>
    tree(lab, width < leastWidth(layout) ? outline() : scene, entersAtRoot, scale);
  return html`<div class="stack" aria-busy=${film.pending}>
    ${tools(lab, scene, player)}
    <div class="scroller">${fitted(drawn)}</div>
    ${film.fault ? note(film.fault.message) : nothing}
    ${playerControls(player, "Jobs in the tree", caption(scene, scale, entersAtRoot))}
  </div>`;
}

function caption(scene: Scene, scale: number, entersAtRoot: boolean): unknown {
  const { film, frame, time, past } = scene;
  if (!film) return "";
  const [arrived = 0, finished = 0] = [film.arrived[frame], film.finished[frame]];

  const latest = past.filter((incident) => incident.time === past.at(-1)?.time);
  const key = `A card shows its queue’s load. A dot piled before it is ${scale === 1 ? "one waiting job" : `up to ${number(scale)} waiting jobs`}.`;
  return html`<span class="clock">
      At ${scene.written(time)} s: ${number(arrived)} jobs have arrived, ${number(finished)} have finished and
      ${number(arrived - finished)} are inside.
    </span>
    ${latest.length > 0 ? html`<b>${latest.map(({ story }) => story).join(" ")}</b>` : nothing}
    <span class="muted">${key} ${entersAtRoot ? "" : "Square jobs are on their way up."}</span>`;
}
