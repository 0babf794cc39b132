// The editors of bidders, their bids and the items.

import {
  button,
  exactField,
  type FieldOptions,
  iconButton,
  listEditor,
  local,
  range,
  type Ref,
  select,
  swatch,
  textField,
} from "#kit";
import type { Bid, Bidder } from "#types/auction/scenario.ts";
import { html, nothing } from "lit";
import { Plus, X } from "lucide";
import { freshBid, unused, withItem } from "./edits.ts";
import type { AuctionLab } from "./types.ts";

/** Past this, a bundle shows only its own items, and a menu of the rest. */
const MOST_TOGGLES = 5;

const bidsOf = (bidder: Ref<Bidder>): Ref<Bid>[] =>
  range(bidder.value.bids.length).map((place) => bidder.at("bids").at(place));

const worth = ({ scenario }: AuctionLab): string =>
  scenario.direction === "buy" ? "True cost" : "True value";

const freshBidder =
  ({ scenario }: AuctionLab) =>
  (all: Bidder[]): Bidder => ({
    name: unused(
      `Bidder ${all.length + 1}`,
      all.map(({ name }) => name),
    ),
    bids: [freshBid(scenario, all.length)],
  });

function addBid({ scenario }: AuctionLab, bidder: Ref<Bidder>): void {
  const { bids } = bidder.value;
  bidder.at("bids").set([...bids, freshBid(scenario, bids.length)]);
}

export function singleBidders(lab: AuctionLab): unknown {
  const amounts = (bidder: Ref<Bidder>, options: FieldOptions): unknown =>
    bidder.value.bids.length === 0
      ? button("Bid", () => addBid(lab, bidder), { icon: Plus, quiet: true })
      : bidsOf(bidder).map((bid) => exactField(bid.at("amount"), options));
  return listEditor(lab.fields.at("bidders"), {
    noun: "bidder",
    lead: (_, index) => swatch(index),
    columns: [
      ["Name", (bidder, options) => textField(bidder.at("name"), options)],
      ["Bid", amounts],
      [
        worth(lab),
        (bidder, options) =>
          bidsOf(bidder).map((bid) => exactField(bid.at("value"), { ...options, empty: "same" })),
      ],
    ],
    fresh: freshBidder(lab),
  });
}

export function bundleBidders(lab: AuctionLab): unknown {
  const { capacity } = lab.scenario;
  const alternative = (bidder: Ref<Bidder>, index: number) => (bid: Ref<Bid>, place: number) => {
    const name = `bid ${place + 1} of bidder ${index + 1}`;
    const cell = (field: "cpu" | "memory" | "amount" | "value", label: string, empty?: string): unknown =>
      html`<label
        ><span>${label}</span
        >${exactField(bid.at(field), { label: `${label}, ${name}`, bare: true, empty })}</label
      >`;
    return html`<div class="bid">
      ${capacity ? nothing : bundle(lab, bid.at("items"), name)}
      <div class="amounts">
        ${capacity ? [cell("cpu", "Cores", "0"), cell("memory", "GiB", "0")] : nothing}
        ${cell("amount", "Bid")} ${cell("value", lab.scenario.direction === "buy" ? "Cost" : "Value", "same")}
        ${bidder.value.bids.length > 1 ? iconButton(X, `Remove ${name}`, () => bidder.at("bids").set(bidder.value.bids.toSpliced(place, 1))) : nothing}
      </div>
    </div>`;
  };
  const block = (bidder: Ref<Bidder>, options: FieldOptions, index: number): unknown =>
    html`<div class="bidder">
      <div class="name">
        ${textField(bidder.at("name"), { ...options, label: `Name of bidder ${index + 1}` })}
        ${iconButton(Plus, `Add another bid for bidder ${index + 1}`, () => addBid(lab, bidder))}
      </div>
      ${bidsOf(bidder).map(alternative(bidder, index))}
    </div>`;
  return html`<div class="bidders">
    ${listEditor(lab.fields.at("bidders"), {
      noun: "bidder",
      lead: (_, index) => swatch(index),
      columns: [["Each bidder wins at most one of its bids", block]],
      fresh: freshBidder(lab),
      pageSize: lab.scenario.items.length > MOST_TOGGLES ? 2 : 6,
    })}
  </div>`;
}

function bundle({ scenario: { items } }: AuctionLab, wanted: Ref<string[]>, name: string): unknown {
  const has = (item: string): boolean => wanted.value.includes(item);
  const toggle = (toggled: string): void =>
    wanted.set(items.filter((item) => has(item) !== (item === toggled)));
  const many = items.length > MOST_TOGGLES;
  const rest = ["", ...items.filter((item) => !has(item))].map((value) => ({
    value,
    label: value || "Add…",
  }));
  return html`<div class="chips ${many ? "many" : ""}" role="group" aria-label="Items in ${name}">
    ${(many ? wanted.value : items).map(
      (item) =>
        html`<button type="button" aria-pressed=${has(item)} title=${item} @click=${() => toggle(item)}>
          ${item}
        </button>`,
    )}
    ${many ? select(local<string>("", toggle), { label: `Add an item to ${name}`, bare: true, choices: rest }) : nothing}
  </div>`;
}

export function itemList(lab: AuctionLab): unknown {
  // Renamed when the field is left, since a name half typed may be another item's.
  const name = (item: Ref<string>, { label }: FieldOptions, index: number): unknown =>
    html`<input
      type="text"
      aria-label=${label}
      .value=${item.value}
      @change=${(event: Event) => lab.edit(withItem(lab.scenario, index, (event.target as HTMLInputElement).value))}
    />`;
  return listEditor(lab.fields.at("items"), {
    noun: "item",
    least: 2,
    columns: [["Name", name]],
    fresh: (items) => unused(`Item ${items.length + 1}`, items),
    remove: (index) => lab.edit(withItem(lab.scenario, index, undefined)),
  });
}
