// The players of the scenario being edited, and the edits that add, remove and rename them.

import { range } from "#kit";
import type { Game, Scenario } from "#types/coalitions/scenario.ts";
import type { CoalitionsLab } from "./types.ts";

export type Kind<Name extends Game["kind"]> = Extract<Game, { kind: Name }>;
type Entries = Kind<"table">["values"];

export function countPlayers(lab: CoalitionsLab): number {
  const { game, players } = lab.scenario;
  switch (game.kind) {
    case "table":
      return players.length || (lab.solved?.report.players.length ?? 0);
    case "vector":
      return Math.floor(Math.log2(game.values.length || 1));
    case "voting":
      return game.weights.length;
    case "airport":
      return game.costs.length;
    case "bankruptcy":
      return game.claims.length;
    default:
      return game.capacities.length;
  }
}

/** The name that was typed, or else the one that the engine gave. */
const nameOf = (lab: CoalitionsLab, player: number): string =>
  lab.scenario.players[player]?.trim() || (lab.solved?.report.players[player] ?? `Player ${player + 1}`);

export const namesOf = (lab: CoalitionsLab): string[] =>
  range(countPlayers(lab)).map((player) => nameOf(lab, player));

/** For a label that holds several names, or has little room. */
export const short = (name = ""): string =>
  name.length > 12 ? `${Array.from(name).slice(0, 11).join("")}…` : name;

export const membersOf = (coalition: number, players: number): number[] =>
  range(players).filter((player) => coalition & (1 << player));

/** Every coalition as a bit mask: the players alone, then the pairs, and so on. */
export const coalitionsBySize = (players: number): number[] =>
  range(players)
    .reduceRight((later, player) => [...later.map((rest) => rest | (1 << player)), ...later], [0])
    .map((coalition) => ({ coalition, size: membersOf(coalition, players).length }))
    .toSorted((a, b) => a.size - b.size)
    .map(({ coalition }) => coalition)
    .slice(1);

const indexed = new WeakMap<Entries, { roster: string; found: string[] }>();

/** How a table spells each coalition, by bit mask. It is worked out once, as a table may be huge. */
export function spellings(values: Entries, names: string[]): string[] {
  const [known, roster] = [indexed.get(values), names.join("+")];
  if (known?.roster === roster) return known.found;
  const found = Array<string>(2 ** names.length);
  for (const key of Object.keys(values)) {
    const members = key.split("+").map((name) => names.indexOf(name.trim()));
    if (!members.includes(-1)) found[members.reduce((mask, player) => mask | (1 << player), 0)] = key;
  }
  indexed.set(values, { roster, found });
  return found;
}

/** A table becomes a vector before its players change, so that no value hangs on a half-typed name. */
function unnamed(lab: CoalitionsLab): Scenario & { game: Exclude<Game, Kind<"table">> } {
  const { game } = lab.scenario;
  if (game.kind !== "table") return { ...lab.scenario, game };
  const players = namesOf(lab);
  const values = Array.from(spellings(game.values, players), (key) => game.values[key] ?? 0);
  return { ...lab.scenario, players, game: { kind: "vector", values } };
}

export function renamePlayer(lab: CoalitionsLab, player: number, name: string): void {
  const scenario = unnamed(lab);
  const players = range(countPlayers(lab)).map((at) => (at === player ? name : (scenario.players[at] ?? "")));
  lab.edit({ ...scenario, players }, `players[${player}]`);
}

type Change = <Item>(list: Item[]) => Item[];

function changed(game: Exclude<Game, Kind<"table">>, ofPlayers: Change, ofCoalitions: Change): Game {
  switch (game.kind) {
    case "vector":
      return { ...game, values: ofCoalitions(game.values) };
    case "voting":
      return { ...game, weights: ofPlayers(game.weights) };
    case "airport":
      return { ...game, costs: ofPlayers(game.costs) };
    case "bankruptcy":
      return { ...game, claims: ofPlayers(game.claims) };
    default:
      return { ...game, capacities: ofPlayers(game.capacities) };
  }
}

/** The newcomer is a copy of the last player, or in a table adds nothing to any coalition. */
export function addPlayer(lab: CoalitionsLab): void {
  const scenario = unnamed(lab);
  const game = changed(
    scenario.game,
    (list) => [...list, ...list.slice(-1)],
    (values) => [...values, ...values],
  );
  // Left unnamed, the newcomer would take a letter by place, which a removal may have handed to another.
  const names = namesOf(lab);
  const spare = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("").find((letter) => !names.includes(letter));
  lab.edit({ ...scenario, game, players: [...names, spare ?? ""] });
}

export function removePlayer(lab: CoalitionsLab, player: number): void {
  const scenario = unnamed(lab);
  const game = changed(
    scenario.game,
    (list) => list.toSpliced(player, 1),
    (values) => values.filter((_, coalition) => !(coalition & (1 << player))),
  );
  lab.edit({ ...scenario, game, players: namesOf(lab).toSpliced(player, 1) });
}
