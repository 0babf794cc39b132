// Edits that change several fields together.

import { toNumber } from "#kit";
import type { Bid, Bidder, Scenario } from "#types/auction/scenario.ts";
import { amount } from "./amounts.ts";
import { type AuctionLab, type Goods, goodsOf } from "./types.ts";

export function unused(name: string, taken: string[]): string {
  let fresh = name;
  for (let count = 2; taken.includes(fresh); count++) fresh = `${name} ${count}`;
  return fresh;
}

export function freshBid(scenario: Scenario, place: number): Bid {
  const { items, capacity } = scenario;
  if (capacity) return { items: [], cpu: 2 + (place % 3), memory: 4 + 3 * (place % 4), amount: 10 };
  return {
    items: items.length > 1 ? items.slice(place % items.length).slice(0, 1 + (place % 2)) : [],
    amount: 10,
  };
}

/** The same bidders and first amounts, for other goods. */
export function withGoods(scenario: Scenario, goods: Goods): Scenario {
  if (goods === goodsOf(scenario)) return scenario;
  const { title: _, about: __, ...rest } = scenario;
  const bare: Scenario = {
    ...rest,
    rule: "second-price",
    direction: "sell",
    reserve: null,
    items: [],
    capacity: null,
    task: null,
    bidders: [],
    executors: [],
  };
  const bidders: Bidder[] = scenario.task
    ? scenario.executors.map(({ name }) => ({ name, bids: [] }))
    : scenario.bidders;
  if (goods === "task") {
    const executors = bidders.map(({ name }, at) => ({
      name,
      cpu: 1 + 2 * (at % 4),
      memory: 2 + 3 * (at % 3),
      backlog: 0,
      speed: 1,
    }));
    return {
      ...bare,
      direction: "buy",
      task: { cpu: 2, memory: 4, work: 20, alpha: 1, formula: "paper" },
      executors,
    };
  }
  const next: Scenario =
    goods === "one"
      ? bare
      : goods === "bundles"
        ? { ...bare, rule: "vcg", items: ["CPU", "GPU", "Disk"] }
        : { ...bare, rule: "vcg", capacity: { cpu: 8, memory: 16 } };
  const rebid = ({ name, bids }: Bidder, at: number): Bidder => ({
    name,
    bids: [{ ...freshBid(next, at), amount: bids[0]?.amount ?? 10 + 3 * at }],
  });
  return { ...next, bidders: bidders.map(rebid) };
}

/** Renames an item in every bundle too. With no name it is removed, and so are the bids that wanted nothing else. */
export function withItem(scenario: Scenario, index: number, name: string | undefined): Scenario {
  const old = scenario.items[index];
  const fresh = name === undefined ? [] : [unused(name, scenario.items.toSpliced(index, 1))];
  const changed = (items: string[]): string[] => items.flatMap((item) => (item === old ? fresh : [item]));
  const bids = (bidder: Bidder): Bid[] =>
    bidder.bids.map((bid) => ({ ...bid, items: changed(bid.items) })).filter(({ items }) => items.length > 0);
  return {
    ...scenario,
    items: changed(scenario.items),
    bidders: scenario.bidders.map((bidder) => ({ ...bidder, bids: bids(bidder) })),
  };
}

export const canRebid = (lab: AuctionLab, bidder: number): boolean =>
  !lab.scenario.task && lab.fields.at("bidders").at(bidder).editable;

/** Changes what a bidder says, and writes its true values down so that they stay as they were. */
export function rebid(
  lab: AuctionLab,
  bidder: number,
  said: (place: number) => number | string | undefined,
): void {
  const { bidders } = lab.scenario;
  const own = bidders[bidder];
  if (!own) return;
  const bids = own.bids.map((bid, place) => {
    const amount = said(place);
    return amount === undefined ? bid : { ...bid, amount, value: bid.value ?? bid.amount };
  });
  lab.edit({ ...lab.scenario, bidders: bidders.with(bidder, { ...own, bids }) }, `bids of ${bidder}`);
}

/** A fraction from the engine, as a student would have typed it. */
export const typed = (fraction: string | undefined): number | string | undefined =>
  fraction !== undefined && amount(fraction) === String(toNumber(fraction)) ? toNumber(fraction) : fraction;
