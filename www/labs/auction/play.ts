// A game against the bots. The view keeps only the student's bids, and the engine replays them.

import { answered, button, chart, fold, local, number, segmented, slider, table } from "#kit";
import type { Game } from "#types/auction/answer.ts";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Gavel, RotateCcw } from "lucide";
import { type AuctionLab, RULE_NAMES } from "./types.ts";

const RULES = ["first-price", "second-price", "all-pay"] as const;

export function play(lab: AuctionLab): unknown {
  const { rule, bids } = lab.state.game;
  return [
    segmented(
      local(rule, (chosen) => lab.show({ game: { rule: chosen, bids: [] } })),
      {
        label: "Rule of the game",
        bare: true,
        choices: RULES.map((value) => ({ value, label: RULE_NAMES[value] })),
      },
    ),
    slider(lab.fields.at("bots").at("bidders"), { label: "Bidders, you included", min: 2, max: 12, step: 1 }),
    answered(lab.answer("play", { rule, bids }), (game) => [
      desk(lab, game),
      game.rounds.length > 0 ? history(game) : nothing,
    ]),
  ];
}

function desk(lab: AuctionLab, { value, rounds, finding }: Game): unknown {
  const { game } = lab.state;
  const next = game.next ?? value;
  const slide = (event: Event): void =>
    lab.show({ game: { ...game, next: (event.target as HTMLInputElement).valueAsNumber } });
  // Until the engine has answered, the value on show belongs to the round just played.
  const bid = (): void => {
    if (rounds.length === game.bids.length)
      lab.show({ game: { rule: game.rule, bids: [...game.bids, next] } });
  };
  return html`<div class="desk">
      <p class="secret"><span>Round ${rounds.length + 1}: your value</span><strong>${value}</strong></p>
      <div class="stack">
        <label class="field"
          ><span>Your bid</span
          ><input type="range" min="0" max="120" .value=${live(String(next))} @input=${slide}
        /></label>
        <div class="buttons">
          ${button(`Bid ${next}`, bid, { primary: true, icon: Gavel })}
          ${button("Start again", () => lab.show({ game: { rule: game.rule, bids: [] } }), { quiet: true, icon: RotateCcw })}
        </div>
      </div>
    </div>
    <p aria-live="polite">${finding} <span class="unseen">Your value is now ${value}.</span></p>`;
}

function history({ rounds }: Game): unknown {
  const x = [0, ...rounds.map((_, at) => at + 1)];
  const [yours, bots] = [
    [0, ...rounds.map(({ total }) => total)],
    [0, ...rounds.map(({ bot_total }) => bot_total)],
  ];
  return [
    chart({
      title: "Your gain so far",
      summary: `You have ${number(yours.at(-1) ?? 0)}, and a bot in your seat would have ${number(bots.at(-1) ?? 0)}.`,
      x: { label: "Round", min: 0, max: Math.max(10, rounds.length), ticks: "whole" },
      y: { label: "Total gain" },
      height: 220,
      marks: [
        { kind: "line", name: "A bot in your seat", x, y: bots, color: 1, dashed: true },
        { kind: "line", name: "You", x, y: yours, color: 0, shape: "circle" },
      ],
    }),
    fold("Every round", () =>
      table({
        title: "Rounds",
        rows: rounds,
        columns: [
          ["Round", (_, at) => at + 1],
          ["Your value", ({ value }) => value],
          ["Your bid", ({ bid }) => bid],
          ["Best rival", ({ rival }) => rival],
          ["You paid", ({ paid }) => paid],
          ["Your gain", ({ gain }) => gain],
          ["A bot would bid", ({ bot_bid }) => bot_bid],
        ],
        highlight: ({ won }) => won,
      }),
    ),
  ];
}
