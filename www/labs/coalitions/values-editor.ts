// The editor of a game that is given coalition by coalition.

import { button, checklist, exactField, faultOf, iconButton, local, note, range, swatch } from "#kit";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Plus, X } from "lucide";
import {
  addPlayer,
  coalitionsBySize,
  type Kind,
  membersOf,
  namesOf,
  removePlayer,
  renamePlayer,
  short,
  spellings,
} from "./players.ts";
import type { CoalitionsLab } from "./types.ts";

/** Five players have 31 coalitions. With more, they are edited one at a time. */
const MOST_SHOWN = 5;
const MOST_PLAYERS = 20;

export function nameField(lab: CoalitionsLab, player: number, label: string): unknown {
  const field = lab.fields.at("players").at(player);
  return html`<input
    type="text"
    autocomplete="off"
    data-path=${field.path}
    aria-label=${label}
    aria-invalid=${field.fault !== undefined}
    placeholder=${lab.solved?.report.players[player] ?? ""}
    .value=${live(lab.scenario.players[player] ?? "")}
    @input=${(event: Event) => renamePlayer(lab, player, (event.target as HTMLInputElement).value)}
  />`;
}

export function valuesEditor(lab: CoalitionsLab): unknown {
  const names = namesOf(lab);
  const values = lab.fields.at("game").as<Kind<"table" | "vector">>().at("values");
  if (names.length > MOST_PLAYERS) return faultOf(values);
  return [
    lab.fields.at("players").offered ? roster(lab, names) : nothing,
    values.offered
      ? html`<div class="control stack">
          ${names.length <= MOST_SHOWN ? everyCoalition(lab, names) : oneCoalition(lab, names)}
          ${faultOf(values)}
        </div>`
      : nothing,
  ];
}

function roster(lab: CoalitionsLab, names: string[]): unknown {
  const player = (index: number): unknown =>
    html`<div class="member">
      ${swatch(index)}${nameField(lab, index, `Name of player ${index + 1}`)}
      ${iconButton(X, `Remove player ${index + 1}`, () => removePlayer(lab, index), { disabled: names.length < 2 })}
    </div>`;
  return html`<div class="control stack">
    <div class="roster">
      ${range(names.length).map(player)}
      ${button("Add player", () => addPlayer(lab), { icon: Plus, disabled: names.length >= MOST_PLAYERS })}
    </div>
    ${faultOf(lab.fields.at("players"))}
  </div>`;
}

function valueField(lab: CoalitionsLab, names: string[], coalition: number): unknown {
  const { game } = lab.scenario;
  const members = membersOf(coalition, names.length);
  const named = members.map((player) => names[player]);
  const field = lab.fields.at("game");
  const value =
    game.kind === "table"
      ? field
          .as<Kind<"table">>()
          .at("values")
          .at(spellings(game.values, names)[coalition] ?? named.join("+"))
      : field.as<Kind<"vector">>().at("values").at(coalition);
  return html`<label class="coalition">
    <span class="dots">${members.map(swatch)}</span><span>${named.map(short).join(" + ")}</span>
    ${exactField(value, { label: `Value of ${named.join(" + ")}`, bare: true })}
  </label>`;
}

function everyCoalition(lab: CoalitionsLab, names: string[]): unknown {
  return html`<h3>What each coalition ${lab.scenario.goal === "cost" ? "pays" : "gets"} on its own</h3>
    <div class="coalitions">
      ${coalitionsBySize(names.length).map((coalition) => valueField(lab, names, coalition))}
    </div>`;
}

function oneCoalition(lab: CoalitionsLab, names: string[]): unknown {
  const chosen = lab.state.chosen.filter((player) => player < names.length);
  const coalition = chosen.reduce((mask, player) => mask | (1 << player), 0);
  return [
    checklist(
      local(chosen, (members) => lab.show({ chosen: members })),
      { label: "Pick a coalition to edit", choices: names.map((label, value) => ({ value, label })) },
    ),
    coalition === 0 ? nothing : valueField(lab, names, coalition),
    note("To set many values at once, paste a table under “Open”."),
  ];
}
