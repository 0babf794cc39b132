import type { Lab, LabView, Solved } from "#kit";
import type { Types } from "#types/tournament/index.ts";
import type { Scene } from "#types/tournament/report.ts";
import type { View } from "#types/tournament/scenario.ts";

interface State {
  /** The keys of the pair last picked in the heat map. */
  picked?: [string, string];
}

export type TournamentView = LabView<Types, State>;
export type TournamentLab = Lab<Types, State>;
export type Tournament = Solved<Types>;
export type SceneOf<Name extends View> = Extract<Scene, { view: Name }>;

/** One of the lab's tabs. */
export interface Chapter<Shown extends Scene> {
  label: string;
  editor(lab: TournamentLab): unknown;
  picture(lab: TournamentLab, solved: Tournament, scene: Shown): unknown;
  details(lab: TournamentLab, solved: Tournament, scene: Shown): unknown;
}
