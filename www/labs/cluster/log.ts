// The decision log of the watched run.

import {
  answered,
  button,
  type Cell,
  type Choice,
  download,
  local,
  note,
  number,
  row,
  select,
  table,
} from "#kit";
import type { Entry, Kind, Log } from "#types/cluster/answer.ts";
import type { Filter } from "#types/cluster/question.ts";
import { html, nothing } from "lit";
import { Download, ExternalLink } from "lucide";
import type { Cluster, ClusterLab } from "./types.ts";
import { explainDecision, films, playerOf, timeOf, watchedRun } from "./watching.ts";

const MOST_SHOWN = 500;
const MOST_SAVED = 100_000;

const KINDS: Record<Kind, { label: string; opens?: string }> = {
  turn: { label: "Turns in line" },
  auction: { label: "Executors’ bids", opens: "auction" },
  vcg: { label: "VCG rounds", opens: "auction" },
  split: { label: "Splits", opens: "coalition" },
  coalitions: { label: "Shapley values", opens: "coalition" },
  switch: { label: "Switches" },
  "out-of-memory": { label: "Out of memory" },
};

/** The chosen executor may have been removed since. */
const filterOf = ({ state: { filter } }: ClusterLab, { report }: Cluster): Filter =>
  (filter.executor ?? 0) < report.executors.length ? filter : { ...filter, executor: undefined };

export function decisionLog(lab: ClusterLab, cluster: Cluster): unknown {
  const [run, filter] = [watchedRun(lab, cluster), filterOf(lab, cluster)];
  const label = cluster.report.results[run]?.label;
  const save = async (click: Event): Promise<void> => {
    const cause = { target: click.target };
    const text = await lab.ask("log_csv", { run, filter, limit: MOST_SAVED });
    if (text !== undefined) download(cause, `Decisions ${label}`, "csv", text);
  };
  const view = ({ entries, matching }: Log): unknown => [
    note(
      `${label}: ${number(matching)} ${matching === 1 ? "decision" : "decisions"}${filter.from ? ` from ${number(filter.from)} s on` : ""}${matching > entries.length ? `, of which the first ${entries.length} are listed` : ""}.`,
    ),
    matching === 0 ? nothing : entryTable(lab, run, entries),
    matching > entries.length
      ? html`<div class="buttons">
          ${button(`Save ${matching > MOST_SAVED ? "the first" : "all"} ${number(Math.min(matching, MOST_SAVED))}`, (event) => void save(event), { icon: Download })}
        </div>`
      : nothing,
  ];
  return [filters(lab, cluster), answered(lab.answer("log", { run, filter, limit: MOST_SHOWN }), view)];
}

function filters(lab: ClusterLab, cluster: Cluster): unknown {
  const filter = filterOf(lab, cluster);
  const narrow = (change: Filter): void => lab.show({ filter: { ...filter, ...change } });
  const anyOf = <Value>(choices: Choice<Value>[]): Choice<Value | undefined>[] => [
    { value: undefined, label: "Any" },
    ...choices,
  ];
  const kinds = (Object.keys(KINDS) as Kind[]).map((value) => ({ value, label: KINDS[value].label }));
  const executors = cluster.report.executors.map((label, value) => ({ value, label }));
  const film = films(lab, cluster).value?.at(-1);
  const player = film && playerOf(lab, film);
  const now = film && player && !player.atEnd ? timeOf(film, player.step) : undefined;
  return [
    row(
      select(
        local(filter.kind ?? undefined, (kind) => narrow({ kind })),
        { label: "Kind", choices: anyOf(kinds) },
      ),
      select(
        local(filter.executor ?? undefined, (executor) => narrow({ executor })),
        { label: "On executor", choices: anyOf(executors) },
      ),
      html`<label class="field">
        <span>Job’s name</span>
        <input
          type="text"
          .value=${filter.job ?? ""}
          @input=${(event: Event) => narrow({ job: (event.target as HTMLInputElement).value })}
        />
      </label>`,
    ),
    now === undefined && !filter.from
      ? nothing
      : html`<div class="buttons">
          ${now === undefined ? nothing : button(`List from ${number(now)} s`, () => narrow({ from: now }))}
          ${filter.from ? button("List from the start", () => narrow({ from: 0 })) : nothing}
        </div>`,
  ];
}

function entryTable(lab: ClusterLab, run: number, entries: Entry[]): unknown {
  const visit = async ({ number: decision }: Entry): Promise<void> => {
    const found = (await lab.ask("decision", { run, number: decision }))?.visit;
    if (found)
      lab.visit({ ...(JSON.parse(found.fields) as object), format: 1, lab: found.lab, title: found.title });
  };
  const reason = (entry: Entry): Cell => {
    const { opens } = KINDS[entry.kind];
    const open = opens
      ? button(`Open this ${opens}`, () => void visit(entry), { icon: ExternalLink, quiet: true })
      : nothing;
    return { value: entry.reason, view: html`${entry.reason} ${open}` };
  };
  return html`<div class="log">
    ${table<Entry>({
      title: "Decisions",
      rows: entries,
      pageSize: 6,
      columns: [
        ["No.", (entry) => entry.number],
        ["Time (s)", ({ time }) => time],
        ["Decision", ({ what }) => what],
        ["Reason", reason],
      ],
      why: (entry) => explainDecision(lab, run, entry.number),
    })}
  </div>`;
}
