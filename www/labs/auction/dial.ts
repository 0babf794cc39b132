// The face of an English or Dutch clock, with a seat at each bidder's price.

import { number, range, seriesColor } from "#kit";
import { html, svg } from "lit";
import { keenestBids, scaleOf } from "./bids-chart.ts";
import type { Auction } from "./types.ts";

const SWEEP = 270;
const LAMPS = 45;
const MOST_SEATS = 40;

export function dial(auction: Auction, price: number, isOut: (bidder: number) => boolean): unknown {
  const top = Math.max(scaleOf(auction), ...(auction.report.clock?.ticks.map((tick) => tick.price) ?? []));
  const angle = (amount: number): number => SWEEP * (amount / top - 0.5);
  const bids = keenestBids(auction);
  const lamp = (at: number): unknown => {
    const amount = (top * at) / LAMPS;
    return svg`<line class="lamp ${amount <= price ? "lit" : ""}" y1="-92" y2="-80" transform="rotate(${angle(amount)})" />`;
  };
  const seat = ({ name, bidder, amount }: (typeof bids)[number]): unknown =>
    svg`<g class="seat ${isOut(bidder) ? "out" : ""}" transform="rotate(${angle(amount)}) translate(0 -108) rotate(${-angle(amount)})">
      <circle r="11" .style=${`stroke: ${seriesColor(bidder)}`} />
      <text y="4">${Array.from(name)[0]}</text>
    </g>`;
  const left = `${bids.filter(({ bidder }) => !isOut(bidder)).length} of ${bids.length} still in`;
  return html`<svg
    class="dial"
    viewBox="-125 -125 250 225"
    role="img"
    aria-label="The clock stands at ${number(price)}, with ${left}."
  >
    ${range(LAMPS + 1).map(lamp)} ${bids.slice(0, MOST_SEATS).map(seat)}
    <g class="hand" .style=${`rotate: ${angle(price)}deg`}>
      <path d="M -4 0 L 0 -76 L 4 0 Z" />
      <circle r="7" />
    </g>
    <text class="price" y="62">${number(price)}</text>
    <text y="84">${left}</text>
  </svg>`;
}
