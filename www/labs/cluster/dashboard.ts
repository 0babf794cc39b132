// The gauges of the watched run over time, and its executors at the moment on screen.

import {
  answered,
  button,
  type Cell,
  chart,
  download,
  type MarkSpec,
  note,
  number,
  percent,
  section,
  table,
} from "#kit";
import type { Dashboard, ExecutorTrack } from "#types/cluster/answer.ts";
import { html, nothing } from "lit";
import { Download } from "lucide";
import type { Cluster, ClusterLab } from "./types.ts";
import { busyUntil, films, playerOf, timeOf, watchedRun } from "./watching.ts";
import { colorOf, seconds, writer } from "./words.ts";

const GAUGES = [
  ["cpu", "CPU in use", "share"],
  ["memory", "Memory in use", "share"],
  ["queue", "Tasks waiting", "plain"],
  ["imbalance", "Load imbalance", "plain"],
  ["fairness", "Jain’s fairness", "plain"],
  ["stranded", "Stranded cores", "share"],
] as const;

export function dashboard(lab: ClusterLab, cluster: Cluster): unknown {
  const view = (shown: Dashboard[]): unknown => {
    const watched = shown.at(-1);
    if (!watched) return nothing;
    const { step } = playerOf(lab, watched);
    return [
      html`<div class="gauges">${GAUGES.map((gauge) => gaugeChart(cluster, shown, gauge, step))}</div>`,
      html`<h3>${watched.label}: the executors at ${seconds(timeOf(watched, step))}</h3>`,
      executors(watched, step),
      note(
        "A Shapley share is what an executor adds to the pace of a coalition, judged by the speeds seen so far. A reputation falls when it hoards or is late.",
      ),
    ];
  };
  return section(
    "Dashboard",
    answered(films(lab, cluster), view),
    html`<div class="buttons">
      ${button("Save for Prometheus (OpenMetrics)", (event) => void saveMetrics(lab, cluster, event), { icon: Download })}
    </div>`,
  );
}

async function saveMetrics(lab: ClusterLab, cluster: Cluster, click: Event): Promise<void> {
  const [run, cause] = [watchedRun(lab, cluster), { target: click.target }];
  const text = await lab.ask("openmetrics", { run, ends_at: Math.floor(Date.now() / 1000) });
  if (text !== undefined) download(cause, `Metrics ${cluster.report.results[run]?.label}`, "om", text);
}

function gaugeChart(
  { report }: Cluster,
  shown: Dashboard[],
  [gauge, title, unit]: (typeof GAUGES)[number],
  step: number,
): unknown {
  const line = (film: Dashboard, index: number): MarkSpec => {
    const frames = film.frames.slice(0, step + 1);
    const result = report.results.find(({ label }) => label === film.label);
    const isWatched = index === shown.length - 1;
    return {
      kind: "line",
      name: film.label,
      x: frames.map(({ time }) => time),
      y: frames.map((frame) => frame[gauge]),
      color: isWatched && result ? colorOf(result) : "muted",
      size: isWatched ? 2 : 1,
      dashed: !isWatched,
    };
  };
  const watched = shown.at(-1);
  const peak = Math.max(1, ...shown.flatMap(({ frames }) => frames.map((frame) => frame[gauge])));
  return chart({
    title,
    summary: `${title} over the run. At the moment shown it is ${writer(unit)(watched?.frames[step]?.[gauge] ?? 0)}.`,
    x: { label: "Time (s)", min: watched?.start, max: watched?.end },
    y: { min: 0, max: peak, ticks: unit === "share" ? "percent" : "plain" },
    gutter: 42,
    height: 160,
    marks: shown.map(line),
  });
}

const meter = (value: number, share: number, text: string): Cell => ({
  value,
  view: html`<span class="meter" .style=${`--full: ${100 * Math.max(0, Math.min(1, share))}%`}
    >${text}</span
  >`,
});

function executors(film: Dashboard, step: number): unknown {
  const portion = (value = 0): Cell => meter(value, value, percent(value));
  const gib = (list: "task_memory" | "cached" | "hoard") => (track: ExecutorTrack) => {
    const value = track[list][step] ?? 0;
    return meter(value, value / (track.memory || 1), number(value));
  };
  const hoards = film.frames.some(({ hoarding }) => hoarding);
  return table<ExecutorTrack>({
    title: "Executors",
    rows: film.executors,
    pageSize: 8,
    columns: [
      ["Executor", ({ name }) => name],
      ["Busy so far", (track) => portion(busyUntil(track, step))],
      ["Tasks (GiB)", gib("task_memory")],
      ...(hoards
        ? ([
            ["Lost to caches (GiB)", gib("cached")],
            ["Own cache (GiB)", gib("hoard")],
          ] as const)
        : []),
      ["Shapley share", ({ share }) => portion(share[step])],
      ["Reputation", ({ reputation: { [step]: value = 0 } }) => meter(value, value, value.toFixed(2))],
    ],
  });
}
