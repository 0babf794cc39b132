// Finding the strategies of a report, and introducing them.

import { type Choice, fold, table } from "#kit";
import type { Profile, Report } from "#types/tournament/report.ts";
import { html } from "lit";
import { named } from "./faces.ts";
import type { TournamentLab } from "./types.ts";

/** Until the first report comes, a strategy goes by its key. */
export const profileOf = (report: Report | undefined, key: string): Profile =>
  report?.cast.find((profile) => profile.key === key) ?? { key, name: key, rule: "", source: "" };

export const entrant = (report: Report, index: number): Profile =>
  report.cast[report.entrants[index] ?? -1] ?? profileOf(report, "");

export const entrants = (report: Report): Profile[] =>
  report.entrants.map((_, index) => entrant(report, index));

export const everyone = (lab: TournamentLab): Choice<string>[] =>
  (lab.solved?.report.cast ?? []).map(({ key, name, rule }) => ({ value: key, label: name, hint: rule }));

export const nameCell = (profile: Profile) => ({ value: profile.name, view: named(profile) });

export const ruleCell = ({ rule }: { rule: string }) => ({
  value: rule,
  view: html`<p class="rule">${rule}</p>`,
});

export const rules = (profiles: Profile[]): unknown =>
  table({
    title: "Strategies",
    rows: profiles,
    pageSize: 20,
    columns: [
      ["Strategy", nameCell],
      ["Rule", ruleCell],
      ["Source", ({ source }) => source],
    ],
  });

export const allRules = (report: Report): unknown =>
  fold("Meet all the strategies", () => rules(report.cast));
