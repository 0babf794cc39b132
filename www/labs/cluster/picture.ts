import {
  answered,
  button,
  type Handle,
  local,
  note,
  number,
  type Player,
  playerControls,
  powerBelow,
  segmented,
} from "#kit";
import type { Dashboard, Frame } from "#types/cluster/answer.ts";
import type { TimeWindow } from "#types/cluster/question.ts";
import { html, nothing } from "lit";
import { ScanSearch } from "lucide";
import { switchHere } from "./switching.ts";
import { timeline } from "./timeline.ts";
import type { Cluster, ClusterLab } from "./types.ts";
import { explainDecision, films, keyOf, playerOf, timeOf, watchedRun } from "./watching.ts";
import { POLICY, seconds } from "./words.ts";

const FRAMES_IN_A_CLOSE_UP = 4;

export function picture(lab: ClusterLab, cluster: Cluster): unknown {
  const { results } = cluster.report;
  const choose = (run: number): void => lab.show({ watched: results[run] && keyOf(results[run]) });
  return [
    results.length < 2
      ? nothing
      : segmented(local(watchedRun(lab, cluster), choose), {
          label: "Run to watch",
          choices: results.map(({ label }, value) => ({ value, label })),
          bare: true,
        }),
    answered(films(lab, cluster), (shown) => screen(lab, cluster, shown)),
  ];
}

function screen(lab: ClusterLab, cluster: Cluster, shown: Dashboard[]): unknown {
  const watched = shown.at(-1);
  if (!watched) return nothing;
  const { results, is_random } = cluster.report;
  const player = playerOf(lab, watched);
  const [now, frame] = [timeOf(watched, player.step), watched.frames[player.step]];
  const view = (film: Dashboard): unknown => {
    const run = results.findIndex(({ label }) => label === film.label);
    return timeline(film, {
      now,
      named: !is_random,
      switches: results[run]?.switched ? switchHandles(lab, film) : [],
      pick: ({ decision }) => explainDecision(lab, Math.max(0, run), decision),
      seek: (time) => player.seek(Math.round((time - film.start) / film.step) - 1),
    });
  };
  const key = [
    shown.some(({ spans }) => spans) &&
      "Each box is a task, coloured by its job. Click one to see why it ran there.",
    is_random && "This is the first of the workloads drawn.",
  ];
  return [
    shown.map(view),
    note(key.filter(Boolean).join(" ")),
    closeUp(lab, shown, player),
    playerControls(player, "The run", frame && caption(frame, player.atEnd)),
    frame ? switchHere(lab, cluster, frame, player.atEnd ? undefined : toStep(now, watched)) : nothing,
  ];
}

/** Offered until single tasks can be drawn. Each step keeps the frames just before the moment shown. */
function closeUp(lab: ClusterLab, shown: Dashboard[], player: Player): unknown {
  const crowded = shown.find(({ spans }) => !spans);
  const look = (window?: TimeWindow): void => {
    lab.show({ window });
    player.seek(Infinity);
  };
  const closer = (film: Dashboard): unknown => {
    const from = Math.max(film.start, timeOf(film, player.step) - FRAMES_IN_A_CLOSE_UP * film.step);
    const until = from + FRAMES_IN_A_CLOSE_UP * film.step;
    return button(`Look closer at ${seconds(from)}`, () => look({ from, until }), { icon: ScanSearch });
  };
  if (!crowded && !lab.state.window) return nothing;
  return html`<div class="buttons">
    ${crowded ? closer(crowded) : nothing}
    ${lab.state.window ? button("Show the whole run", () => look()) : nothing}
  </div>`;
}

/** A round number of seconds that is finer than a frame. */
const stepOf = (film: Dashboard): number => powerBelow(film.step);

const toStep = (time: number, film: Dashboard): number =>
  Number((Math.round(time / stepOf(film)) * stepOf(film)).toPrecision(12));

function switchHandles(lab: ClusterLab, film: Dashboard): Handle[] {
  const switches = lab.fields.at("switches");
  if (!switches.editable) return [];
  return switches.value.map(({ at }, index) => ({
    label: `Time of switch ${index + 1}`,
    x: at,
    y: -0.5,
    along: "x",
    step: stepOf(film),
    move: (time) => switches.at(index).at("at").set(Math.max(0, time)),
  }));
}

function caption(frame: Frame, atEnd: boolean): string {
  const { policy, acting } = frame;
  if (atEnd) return `${POLICY[policy].label}. ${POLICY[policy].rule}`;
  const rule = policy === acting ? POLICY[policy].rule : `The hybrid acts as ${POLICY[acting].label}.`;
  return `${seconds(frame.time)}: ${number(frame.tasks_done)} done, ${number(Math.round(frame.queue))} waiting. ${rule}`;
}
