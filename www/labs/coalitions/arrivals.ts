// Orders of arrival, played one arrival at a time.

import {
  type Cell,
  chart,
  type Column,
  exact,
  number,
  playerControls,
  range,
  row,
  table,
  toNumber,
} from "#kit";
import type { Amount, Order, Orders } from "#types/coalitions/answer.ts";
import type { Report } from "#types/coalitions/report.ts";
import { html, nothing } from "lit";
import type { CoalitionsLab } from "./types.ts";

/** With more players, an order is too long for a line of the table. */
const MOST_TABLED = 8;

export function arrivals(lab: CoalitionsLab, report: Report, all: Orders): unknown {
  const { players, orders, complete } = all;
  const count = players.length;
  const clock = lab.player("arrivals", orders.length * count, { rate: Math.max(1.2, count / 3) });
  const [turn, place] = [Math.floor(clock.step / count), clock.step % count];
  const order = orders[turn];
  if (!order) return nothing;
  const newcomer = order.arrivals[place] ?? 0;
  const finished = place === count - 1 ? turn + 1 : turn;
  const arrival = `Order ${turn + 1} of ${orders.length}: ${players[newcomer]} takes the coalition from ${exact(order.values[place - 1] ?? 0)} to ${exact(order.values[place] ?? 0)}, and is credited with ${exact(order.adds[newcomer] ?? 0)}.`;
  const ending = complete
    ? " That was the last order, so the averages are the Shapley values. Press play to watch them form."
    : " These orders were drawn at random, so their averages only come near the Shapley values.";
  return [
    row(
      staircase(all, order, place),
      averages(all, finished, report.players.length === count ? report.shapley : null),
    ),
    playerControls(clock, "Orders of arrival", arrival + (clock.atEnd ? ending : "")),
    count <= MOST_TABLED ? ordersTable(all, clock.atEnd ? orders.length : turn) : nothing,
  ];
}

/** The same in every order, so that the axes stand still during play. */
function span(values: number[]): { min: number; max: number } {
  return { min: 1.12 * Math.min(0, ...values), max: 1.12 * Math.max(0, ...values) || 1 };
}

function staircase({ players, orders }: Orders, order: Order, place: number): unknown {
  const arrived = order.arrivals.slice(0, place + 1);
  const values = order.values.slice(0, place + 1).map(toNumber);
  const added = arrived.map((player) => exact(order.adds[player] ?? 0));
  const ends = range(place + 1);
  return chart({
    title: "What each arrival adds",
    summary: `In this order the players add ${added.join(", ")}.`,
    x: { label: "In order of arrival", categories: order.arrivals.map((player) => players[player] ?? "") },
    y: { label: "Coalition’s value", ...span(orders.flatMap((any) => any.values.map(toNumber))) },
    height: 240,
    marks: [
      {
        kind: "segments",
        x: ends.map((at) => at - 0.35),
        x2: ends.map((at) => Math.min(at + 1, place) + 0.35),
        y: values,
        y2: values,
        color: "muted",
        size: 1,
        quiet: true,
      },
      {
        kind: "columns",
        x: ends,
        y: values,
        y2: [0, ...values.slice(0, -1)],
        colors: arrived,
        labels: added.map((text) => (text.startsWith("−") ? text : `+${text}`)),
        tip: (at) => `${players[arrived[at] ?? 0]} adds ${added[at]}`,
      },
    ],
  });
}

function averages(
  { players, orders }: Orders,
  finished: number,
  shapley: Amount[] | null | undefined,
): unknown {
  const places = range(players.length);
  const means = orders[finished - 1]?.means ?? places.map(() => 0);
  const goals = shapley?.map(toNumber) ?? [];
  const at = range(goals.length);
  return chart({
    title: `The average of ${finished} ${finished === 1 ? "order" : "orders"}`,
    summary: `So far the players have added ${means.map(number).join(", ")} on average.`,
    x: { label: "Player", categories: players },
    y: { label: "Added on average", ...span([...goals, ...orders.flatMap((order) => order.means)]) },
    height: 240,
    marks: [
      {
        kind: "columns",
        x: places,
        y: means,
        colors: places,
        labels: means.length <= 5 ? means.map(number) : [],
      },
      {
        kind: "segments",
        name: "Shapley value",
        x: at.map((x) => x - 0.45),
        x2: at.map((x) => x + 0.45),
        y: goals,
        y2: goals,
        color: "ink",
        dashed: true,
        quiet: true,
      },
    ],
  });
}

function ordersTable({ players, orders, means, complete }: Orders, current: number): unknown {
  const lines = [
    ...orders.map((order) => ({
      name: order.arrivals.map((player) => players[player]).join(", "),
      adds: order.adds,
    })),
    { name: complete ? "Average: the Shapley value" : "Average", adds: means },
  ];
  const cell = (value: Amount = 0, isLast: boolean): Cell => ({
    value,
    view: isLast ? html`<b>${exact(value)}</b>` : exact(value),
  });
  const added = players.map((name, player): Column<(typeof lines)[number]> => [
    `${name} adds`,
    ({ adds }, index) => cell(adds[player], index === orders.length),
  ]);
  return table({
    title: "Orders of arrival",
    rows: lines,
    columns: [["Order", ({ name }) => name], ...added],
    highlight: (_, index) => index === current,
    pageSize: 25,
  });
}
