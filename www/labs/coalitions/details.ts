import {
  answered,
  badge,
  type Cell,
  type Column,
  exact,
  exactWithDecimal,
  fold,
  interval,
  local,
  percent,
  range,
  section,
  select,
  swatch,
  table,
  whyButton,
  working,
} from "#kit";
import type { Amount, Report, Split } from "#types/coalitions/report.ts";
import { html, nothing } from "lit";
import { arrivals } from "./arrivals.ts";
import { convergenceChart, explainPlayer } from "./charts.ts";
import { trialOf, trialView } from "./trial.ts";
import { type CoalitionsLab, MOST_PLAYED, MOST_TESTED, type Solution } from "./types.ts";

/** With more players, a section is folded, and costs an edit nothing until it is opened. */
const MOST_OPEN = 6;

export function details(lab: CoalitionsLab, solution: Solution): unknown {
  const { report } = solution;
  const count = report.players.length;
  const offer = (title: string, content: () => unknown, open: boolean): unknown =>
    open ? section(title, content()) : fold(title, content);
  const orders = (): unknown => answered(lab.answer("orders", {}), (all) => arrivals(lab, report, all));
  const trial = (): unknown => trialView(lab, solution, trialOf(lab, solution));
  const isTested = count <= MOST_TESTED;
  return [
    report.split ? split(lab, report, report.split) : nothing,
    section("Each player’s share", shares(lab, report), leastCore(lab, report)),
    count <= MOST_PLAYED ? offer("Orders of arrival", orders, count <= MOST_OPEN) : nothing,
    isTested && !report.triangle ? offer("Would anyone walk out?", trial, count <= MOST_OPEN) : nothing,
    report.core_is_empty && report.least_core
      ? section("Why the core is empty", working(report.least_core.why))
      : nothing,
    isTested ? offer("Does it pay to merge?", () => properties(lab), count <= MOST_OPEN) : nothing,
    offer("Sampling the orders", () => convergence(lab, report), Boolean(report.sampled_shapley)),
    isTested ? fold("Every coalition’s value", () => values(lab)) : nothing,
  ];
}

const amount = (value: Amount = 0): Cell => ({ value, view: exactWithDecimal(value) });

const nameColumn = ({ players }: Report, heading: string): Column<number> => [
  heading,
  (player) => ({
    value: players[player],
    view: html`<span class="named">${swatch(player)}${players[player]}</span>`,
  }),
];

function shares(lab: CoalitionsLab, report: Report): unknown {
  const column = <Value>(heading: string, list: Value[] | null | undefined, cell: (value: Value) => Cell) =>
    list ? [[heading, (player) => cell(list[player] as Value)] satisfies Column<number>] : [];
  return table({
    title: "Shares",
    rows: range(report.players.length),
    columns: [
      nameColumn(report, "Player"),
      ...(report.vote_shares
        ? column("Votes", report.vote_shares, (value) => ({ value, view: percent(value) }))
        : column("Alone", report.alone, amount)),
      ...column("Shapley value", report.shapley, amount),
      ...column("Shapley value", report.sampled_shapley, (value) => ({
        value: value.mean,
        view: interval(value),
      })),
      ...column("Nucleolus", report.nucleolus, amount),
      ...column("In the least core", report.nucleolus ? null : report.least_core?.shares, amount),
      ...column("Banzhaf, scaled to 1", report.banzhaf, amount),
    ],
    why: (player) => explainPlayer(lab, report, player),
  });
}

function leastCore(lab: CoalitionsLab, { least_core: least }: Report): unknown {
  if (!least) return nothing;
  return html`<p>
    <b>The least core</b> holds every coalition’s gain from walking out to ε = ${exact(least.epsilon)}.
    ${whyButton("The least core", () => lab.why("The core and the least core", least.why))}
  </p>`;
}

function split(
  lab: CoalitionsLab,
  report: Report,
  { finding, why, parts, alone, equally, together }: Split,
): unknown {
  return section(
    "Splitting the partition",
    html`<p>${finding} ${whyButton("The split", () => lab.why("Splitting by capacity", why))}</p>`,
    table({
      title: "The split",
      rows: range(parts.length),
      columns: [
        nameColumn(report, "Executor"),
        ["All of it alone (s)", (player) => alone[player]],
        ["An equal part (s)", (player) => equally[player]],
        ["Part by capacity (MB)", (player) => parts[player]],
        ["That part (s)", () => together],
      ],
    }),
  );
}

const properties = (lab: CoalitionsLab): unknown =>
  answered(lab.answer("properties", {}), (both) =>
    both.map(({ name, holds, finding, why }) => {
      const sign = holds ? badge(name, "good") : badge(`Not ${name.toLowerCase()}`, "warn");
      return html`<p class="property">
        ${sign} ${finding} ${whyButton(name, () => lab.why(`${name}?`, why))}
      </p>`;
    }),
  );

function convergence(lab: CoalitionsLab, { players, shapley }: Report): unknown {
  const player = Math.min(lab.state.watched, players.length - 1);
  return [
    select(
      local(player, (watched) => lab.show({ watched })),
      { label: "Player to watch", choices: players.map((label, value) => ({ value, label })) },
    ),
    answered(lab.answer("convergence", { player }), (trace) =>
      convergenceChart(trace, shapley?.[players.indexOf(trace.player)]),
    ),
  ];
}

const values = (lab: CoalitionsLab): unknown =>
  answered(lab.answer("values", {}), (all) =>
    table({
      title: "Coalitions",
      rows: all.slice(1),
      columns: [
        ["Coalition", ({ coalition }) => coalition],
        [
          lab.solved?.report.goal === "cost" ? "Cost" : "Value",
          ({ value }) => ({ value, view: exact(value) }),
        ],
      ],
      pageSize: 15,
    }),
  );
