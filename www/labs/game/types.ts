import type { Lab, LabView, Solved } from "#kit";
import type { Types } from "#types/game/index.ts";

interface State {
  dominance: "strict" | "weak";
  /** The mixes being tried by hand, as weights. */
  trial?: [number[], number[]];
}

export type GameView = LabView<Types, State>;
export type GameLab = Lab<Types, State>;
export type Game = Solved<Types>;

/** The row player and the column player. It is also their place in the palette. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
