// The hosts with their machines. Every picture of a configuration is drawn here.

import { badge, icon, number, percent, range, seriesColor } from "#kit";
import type { Power } from "#types/placement/answer.ts";
import type { HostUse, Layout, Machine } from "#types/placement/report.ts";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { Server } from "lucide";
import type { Room, Spot } from "./types.ts";

/** A machine as it is drawn. */
export interface Token {
  label: string;
  machine: Machine;
  /** Its place in the configuration's list. */
  index: number;
  load: number;
  memory?: number;
  power?: Power;
  lit?: boolean;
}

interface Options {
  /** Gives each host its meters. */
  uses?: HostUse[];
  small?: boolean;
  token?: (token: Token) => unknown;
  /** Goes in a host's heading. */
  extra?(host: number): unknown;
  /** Hears a click on a host that none of its buttons took. */
  pick?(host: number): void;
  /** Lies over all the hosts. */
  overlay?: unknown;
}

const STRAINS = {
  overfull: ["Too full", "bad"],
  crowded: ["Crowded", "warn"],
  paging: ["Paging", "warn"],
  jammed: ["Jammed", "warn"],
} as const;

export const tokensOf = ({ machines, nodes }: Layout, lit?: Spot): Token[] =>
  machines.map((machine, index) => ({
    label: "",
    load: 0,
    ...nodes[index],
    machine,
    index,
    lit: machine.job === lit?.job && machine.host === lit.host,
  }));

export const tint = (job: number): string => `--job: ${seriesColor(job)};`;

export const describe = ({ label, machine }: Token): string =>
  `${label}, ${machine.processors} virtual processor${machine.processors === 1 ? "" : "s"}, on host ${machine.host + 1}`;

/** The label, over a cell for each virtual processor that fills with its load. */
export const face = ({ label, machine, load, power }: Token): unknown =>
  html`<span class="name"
      >${label}${power === "off" || power === "paused" ? html` <small>${power}</small>` : nothing}</span
    >
    <span class="processors" .style=${`--load: ${load * 100}%`}
      >${range(machine.processors).map(() => html`<i></i>`)}</span
    >`;

const still = (token: Token): unknown =>
  html`<span
    class="machine ${token.power ?? ""} ${token.lit ? "lit" : ""}"
    role="img"
    data-machine=${token.index}
    aria-label="${describe(token)}${token.power ? `, ${token.power}` : ""}"
    .style=${tint(token.machine.job)}
    >${face(token)}</span
  >`;

export function rack(room: Room, tokens: Token[], options: Options = {}): unknown {
  const { hosts } = room.scenario;
  const byHost = hosts.map((): Token[] => []);
  for (const token of tokens) byHost[token.machine.host]?.push(token);
  const card = (guests: Token[], host: number): unknown => {
    const use = options.uses?.[host];
    const strain = use?.strain ? STRAINS[use.strain] : undefined;
    return html`<div
      class="host ${use?.strain ?? ""} ${guests.length === 0 ? "empty" : ""}"
      role="group"
      aria-label="Host ${host + 1}"
      data-host=${host}
      @click=${({ target }: Event) => (target as Element).closest("button") ?? options.pick?.(host)}
    >
      <div class="plate">${icon(Server)}<b>Host ${host + 1}</b>${options.extra?.(host)}</div>
      <div class="bay">${repeat(guests, ({ label }) => label, options.token ?? still)}</div>
      ${strain ? badge(strain[0], strain[1]) : nothing}
      ${use && !options.small ? meters(room, host, use, guests) : nothing}
    </div>`;
  };
  // Rows of equal length look tidier than a full row and a stub.
  const columns = Math.ceil(hosts.length / Math.ceil(hosts.length / 4));
  return html`<div class="rack ${options.small ? "small" : ""}" .style=${`--columns: ${columns}`}>
    ${byHost.map(card)}${options.overlay}
  </div>`;
}

/** A share of a meter, with its colour. */
type Slice = [amount: number, color: string];

function meters({ scenario }: Room, host: number, use: HostUse, guests: Token[]): unknown {
  const { cores = 1, memory = 1 } = scenario.hosts[host] ?? {};
  const { host_reserve, network_speed } = scenario.model;
  const slices = (amount: (token: Token) => number): Slice[] =>
    guests.map((token) => [amount(token), seriesColor(token.machine.job)]);
  const tenths = (value: number): string => number(Math.round(value * 10) / 10);
  const loads = slices(({ load, machine }) => load * machine.processors);
  const memories: Slice[] = [[host_reserve, "var(--edge)"], ...slices((token) => token.memory ?? 0)];
  return html`<div class="meters">
    ${meter("Load", `${tenths(use.load)}/${cores} cores`, cores, loads)}
    ${meter("Memory", `${tenths(use.memory)}/${number(memory)} GiB`, Math.max(memory, use.memory), memories)}
    ${meter("Network", percent(use.traffic / network_speed), network_speed, [[use.traffic, "var(--ink)"]])}
  </div>`;
}

export const meter = (label: string, reading: string, whole: number, slices: Slice[]): unknown =>
  html`<div class="meter">
    <span>${label}</span><b>${reading}</b>
    <span class="track">
      ${slices.map(([amount, color]) => html`<i .style=${`width: ${(100 * amount) / whole}%; background: ${color}`}></i>`)}
    </span>
  </div>`;
