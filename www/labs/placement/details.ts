import { fold, section } from "#kit";
import { nothing } from "lit";
import { breeding } from "./breeding.ts";
import { evolution } from "./evolution.ts";
import { experiment, plan } from "./films.ts";
import { keys } from "./keys.ts";
import { methods, seeds } from "./methods.ts";
import { prediction } from "./prediction.ts";
import type { PlacementLab, Room } from "./types.ts";

export function details(lab: PlacementLab, room: Room): unknown {
  const { methods: chosen, jobs } = room.scenario;
  const keySection = section("The key configurations", keys(lab, room));
  const isGenetic = chosen.includes("genetic");
  return [
    jobs.length === 1 ? keySection : nothing,
    chosen.length > 0 ? section("The searches compared", methods(lab, room)) : nothing,
    isGenetic ? section("Watch the genetic search", evolution(lab, room)) : nothing,
    isGenetic ? fold("Breed one child, step by step", () => breeding(lab, room)) : nothing,
    chosen.length > 0 ? fold("Was it luck? Many seeds", () => seeds(lab)) : nothing,
    jobs.length > 1 ? keySection : nothing,
    fold("The prediction against the model", () => prediction(lab, room)),
    chosen.length > 0 ? fold("The plan: from today to there", () => plan(lab, room)) : nothing,
    fold("The submission filter’s experiment", () => experiment(lab, room)),
  ];
}
