import { segmented } from "#kit";
import type { Scene } from "#types/tournament/report.ts";
import type { View } from "#types/tournament/scenario.ts";
import { nothing } from "lit";
import { discount } from "./discount.ts";
import { evolution } from "./evolution.ts";
import { play } from "./play.ts";
import { replay } from "./replay.ts";
import { reputation } from "./reputation.ts";
import { roundRobin } from "./round-robin.ts";
import crowds from "./crowds.css?inline";
import stage from "./stage.css?inline";
import basics from "./tournament.css?inline";
import type { Chapter, SceneOf, TournamentLab, TournamentView } from "./types.ts";

const CHAPTERS: { [Name in View]: Chapter<SceneOf<Name>> } = {
  play,
  replay,
  "round-robin": roundRobin,
  evolution,
  discount,
  reputation,
};

const chapter = (view: View): Chapter<Scene> => CHAPTERS[view];

function tabs(lab: TournamentLab): unknown {
  const choices = (Object.keys(CHAPTERS) as View[]).map((value) => ({ value, label: chapter(value).label }));
  return lab.locked ? nothing : segmented(lab.fields.at("view"), { label: "View", choices, bare: true });
}

export default {
  state: () => ({}),
  editor: (lab) => chapter(lab.scenario.view).editor(lab),
  picture: (lab, solved) => [
    tabs(lab),
    chapter(solved.report.scene.view).picture(lab, solved, solved.report.scene),
  ],
  details: (lab, solved) => chapter(solved.report.scene.view).details(lab, solved, solved.report.scene),
  styles: basics + stage + crowds,
  data: {
    hint: "It also reads a table of your own strategies, one a row: a name, then the chance of cooperating at first and after CC, CD, DC and DD (own move first).",
    example: "Name\tOpening\tCC\tCD\tDC\tDD\nFirm but fair\t1\t1\t0\t1\t0.67\nSneak\t1\t0.9\t0\t0.9\t0",
  },
} satisfies TournamentView;
