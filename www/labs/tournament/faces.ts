// Every strategy is a character. Colours repeat, so each also has a hat of its own.

import { seriesColor } from "#kit";
import type { Habit, Move } from "#types/tournament/report.ts";
import type { Scenario } from "#types/tournament/scenario.ts";
import { html, nothing, svg } from "lit";

export type BuiltIn = Scenario["strategies"][number];

interface Look {
  /** A place in the palette. */
  color: number;
  pale?: boolean;
  /** A path in a 48 × 54 box, above a head whose top is at (24, 14). */
  hat: string;
}

const HALO = "M13 7a11 4 0 1 0 22 0a11 4 0 1 0-22 0zm3 0a8 1.8 0 1 1 16 0a8 1.8 0 1 1-16 0z";
const HORNS = "M10 21Q5 13 9 5q2 8 9 10zM38 21q5-8 1-16q-2 8-9 10z";
const BOWLER = "M8 19h32v-2h-5a11 12 0 0 0-22 0h-5z";
const MORTARBOARD = "M24 4l19 6-19 6-19-6zM14 14v5q10 3 20 0v-5l-10 3zM41 10v9h1v-9z";

export const LOOKS: Record<BuiltIn, Look> = {
  "always-cooperate": { color: 3, hat: HALO },
  "always-defect": { color: 6, hat: HORNS },
  "tit-for-tat": { color: 0, hat: "M10 20a14 13 0 0 1 28-3h8v3z" },
  grudger: { color: 1, hat: "M2 13q5 5 12 3l3-11 7 3 7-3 3 11q7 2 12-3q-3 8-22 8t-22-8z" },
  prober: { color: 4, hat: BOWLER },
  "win-stay-lose-shift": {
    color: 2,
    hat: "M12 19a12 9 0 0 1 11.5-8v-4l-10 2v-5l21 5v-5l-10 3v4a12 9 0 0 1 11.5 8z",
  },
  "generous-tit-for-tat": { color: 5, hat: "M24 15l-7-7a4 4 0 0 1 7-4a4 4 0 0 1 7 4z" },
  "tit-for-two-tats": {
    color: 0,
    pale: true,
    hat: "M6 14a5 5 0 1 0 10 0a5 5 0 1 0-10 0zM32 14a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
  },
  "two-tits-for-tat": { color: 1, pale: true, hat: "M15 17l4-14 5 12 5-12 4 14z" },
  "suspicious-tit-for-tat": { color: 4, pale: true, hat: "M4 23l40-4-9-2-3-10-18 2v10z" },
  gradual: { color: 2, pale: true, hat: "M13 18v-5h7v-5h7v-5h8v15z" },
  extortioner: { color: 6, pale: true, hat: "M8 19h32v-2h-8l1-15h-18l1 15h-8z" },
  alternator: { color: 3, pale: true, hat: "M12 15l5-10 5 10zM26 5h10l-5 10z" },
  random: { color: 7, hat: "M18 2h12v12h-12zm1.5 1.5v3.5h3.5v-3.5zm5.5 5.5v3.5h3.5v-3.5z" },
};

const OTHERS: Record<Habit | "you" | "stranger", Look> = {
  releaser: { color: 0, hat: HALO },
  opportunist: { color: 1, hat: BOWLER },
  hoarder: { color: 6, hat: HORNS },
  you: { color: 5, pale: true, hat: "M24 14q-5-4-6-8q5 2 6 7q0-7 5-10q0 6-5 11z" },
  stranger: {
    color: 7,
    pale: true,
    hat: "M4 27q20-6 40 0v7q-12 4-20 0q-8 4-20 0zm9 3a4 3 0 1 0 8 0a4 3 0 1 0-8 0zm14 0a4 3 0 1 0 8 0a4 3 0 1 0-8 0z",
  },
};

const KNOWN: Record<string, Look | undefined> = { ...LOOKS, ...OTHERS };

export const ownKey = (index: number): string => `own-${index + 1}`;

export const lookOf = (key: string): Look =>
  KNOWN[key] ?? { color: (3 + 2 * Number(key.slice("own-".length))) % 8, pale: true, hat: MORTARBOARD };

export const colorOf = (key: string): string =>
  `color-mix(in srgb, ${seriesColor(lookOf(key).color)} ${lookOf(key).pale ? 42 : 80}%, white)`;

/** How a round feels, by one's own move and then the other's. */
type Feeling = `${Move}${Move}` | "calm";

const EXPRESSIONS: Record<Feeling, string> = {
  calm: "M19 40q5 3 10 0",
  CC: "M16 38q8 9 16 0",
  CD: "M18 43q6-6 12 0M13 26l6-2M35 26l-6-2",
  DC: "M18 42q9 2 14-5M13 25h7M28 25l7-2",
  DD: "M18 42h12M13 24l7 3M35 24l-7 3",
};

export const face = (key: string, feeling: Feeling = "calm"): unknown =>
  html`<svg class="face" viewBox="0 0 48 54" aria-hidden="true" .style=${`--skin: ${colorOf(key)}`}>
    <circle class="head" cx="24" cy="33" r="19" />
    <path class="eyes" d="M17 30v1M31 30v1" />
    <path class="expression" d=${EXPRESSIONS[feeling]} />
    <path class=${key === "stranger" ? "mask" : "hat"} d=${lookOf(key).hat} />
    ${feeling === "CD" ? svg`<path class="tear" d="M35 34q4 6 0 6t0-6z" />` : nothing}
  </svg>`;

export const named = ({ key, name }: { key: string; name: string }): unknown =>
  html`<span class="named">${face(key)}<span>${name}</span></span>`;
