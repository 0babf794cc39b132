import type { LabTypes } from "../engine/types.ts";
import type { Lab, Solved } from "./lab.ts";

/** All that a lab's folder gives the frame. `State` is what the view remembers that is not in the scenario. */
export interface LabView<T extends LabTypes, State extends object = object> {
  state(): State;
  editor(lab: Lab<T, State>): unknown;
  picture(lab: Lab<T, State>, solved: Solved<T>): unknown;
  details(lab: Lab<T, State>, solved: Solved<T>): unknown;
  /** CSS for what the kit does not cover. */
  styles?: string;
  /** What the lab reads besides saved scenarios, for the "Open" dialog. */
  data?: { hint: string; example: string };
}

type AnyView = LabView<LabTypes>;

const views = import.meta.glob<AnyView>("../labs/*/index.ts", { import: "default" });

export const labNames = Object.keys(views).map((path) => path.split("/")[2] ?? "");

export function loadView(lab: string): Promise<AnyView> {
  const load = views[`../labs/${lab}/index.ts`];
  if (!load) throw new Error(`There is no lab “${lab}”. Choose from ${labNames.join(", ")}.`);
  return load();
}
