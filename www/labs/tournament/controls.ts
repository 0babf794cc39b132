// The parts of the editor that several tabs share.

import {
  exactField,
  faultOf,
  foldedGroup,
  group,
  listEditor,
  note,
  numberField,
  row,
  seedField,
  slider,
  textField,
} from "#kit";
import type { OwnRule, Payoffs, Scenario } from "#types/tournament/scenario.ts";
import { html, nothing } from "lit";
import { profileOf } from "./cast.ts";
import { type BuiltIn, face, LOOKS, ownKey } from "./faces.ts";
import type { TournamentLab } from "./types.ts";

export const roundsSlider = ({ fields }: TournamentLab): unknown =>
  slider(fields.at("rounds"), { label: "Rounds in a match", min: 1, max: 100, step: 1 });

export const noiseSlider = ({ fields }: TournamentLab): unknown =>
  slider(fields.at("noise"), {
    label: "Noise",
    hint: "The chance that a move comes out wrong.",
    min: 0,
    max: 0.5,
    step: 0.01,
  });

export const discountSlider = ({ fields }: TournamentLab): unknown =>
  slider(fields.at("discount"), {
    label: "Discount factor δ",
    hint: "What a point in the next round is worth now, or the chance that there is a next round.",
    min: 0,
    max: 0.99,
    step: 0.01,
  });

export const chanceOptions = ({ fields }: TournamentLab, ...more: unknown[]): unknown =>
  foldedGroup(
    "More options",
    more,
    row(numberField(fields.at("repetitions"), { label: "Repetitions" }), seedField(fields.at("seed"))),
  );

export function payoffs({ fields }: TournamentLab): unknown {
  const all = fields.at("payoffs");
  const cell = (name: keyof Payoffs, label: string): unknown =>
    html`<td>
      <label><small>${label}</small>${exactField(all.at(name), { label, bare: true })}</label>
    </td>`;
  const matrix = html`<div class="control">
    <table class="stakes" aria-label="Payoffs">
      <tr>
        <td></td>
        <th scope="col">They cooperate</th>
        <th scope="col">They defect</th>
      </tr>
      <tr>
        <th scope="row">I cooperate</th>
        ${cell("reward", "Reward")}${cell("sucker", "Sucker")}
      </tr>
      <tr>
        <th scope="row">I defect</th>
        ${cell("temptation", "Temptation")}${cell("punishment", "Punishment")}
      </tr>
    </table>
    ${faultOf(all)}
  </div>`;
  return group("What a round pays me", all.offered ? matrix : nothing);
}

export function lineUp(lab: TournamentLab, title = "Who enters"): unknown {
  const chosen = lab.fields.at("strategies");
  const keys = Object.keys(LOOKS) as BuiltIn[];
  const toggle = (toggled: BuiltIn): void =>
    chosen.set(keys.filter((key) => chosen.value.includes(key) !== (key === toggled)));
  const tile = (key: BuiltIn): unknown => {
    const { name, rule } = profileOf(lab.solved?.report, key);
    return html`<button
      type="button"
      aria-pressed=${chosen.value.includes(key)}
      title=${rule}
      @click=${() => toggle(key)}
    >
      ${face(key)}<span>${name}</span>
    </button>`;
  };
  const tiles = html`<div class="control">
    <div class="line-up">${keys.map(tile)}</div>
    ${faultOf(chosen)}
  </div>`;
  return [ownRules(lab), group(title, chosen.offered ? tiles : nothing)];
}

const CHANCES = [
  ["opening", "In the first round"],
  ["cc", "After we both cooperated"],
  ["cd", "After I was cheated"],
  ["dc", "After I cheated"],
  ["dd", "After we both defected"],
] as const;

export function ownRules(lab: TournamentLab): unknown {
  const own = lab.fields.at("own");
  const list = listEditor(own, {
    noun: "strategy",
    least: 0,
    pageSize: 1,
    lead: (_, index) => face(ownKey(index)),
    columns: [
      [
        "Name",
        (rule, options) =>
          html`<div class="own">
            ${textField(rule.at("name"), options)} ${note("Its chance of cooperating:")}
            ${CHANCES.map(([name, label]) => slider(rule.at(name), { label, min: 0, max: 1, step: 0.05 }))}
          </div>`,
      ],
    ],
    fresh,
    remove: (index) => lab.edit(without(lab.scenario, index)),
  });
  return group("Invent a strategy", list);
}

function fresh(others: OwnRule[]): OwnRule {
  let count = others.length + 1;
  while (others.some(({ name }) => name === `Mine ${count}`)) count++;
  return { name: `Mine ${count}`, opening: 1, cc: 1, cd: 0.25, dc: 1, dd: 0.25 };
}

/** Later strategies move up a place, so the fields that name them must follow. */
function without(scenario: Scenario, index: number): Scenario {
  const { own, hand, pair, guard, evolution } = scenario;
  const moved = (key: string | null): string | null => {
    const at = own.findIndex((_, place) => ownKey(place) === key);
    return at < index ? key : at === index ? null : ownKey(at - 1);
  };
  const seat = (key: string): string => moved(key) ?? "tit-for-tat";
  const weights = Object.entries(evolution.start).filter(([key]) => moved(key) !== null);
  return {
    ...scenario,
    own: own.toSpliced(index, 1),
    hand: { ...hand, opponent: moved(hand.opponent), guess: moved(hand.guess) },
    pair: [seat(pair[0]), seat(pair[1])],
    guard: seat(guard),
    evolution: {
      ...evolution,
      start: Object.fromEntries(weights.map(([key, weight]) => [seat(key), weight])),
    },
  };
}
