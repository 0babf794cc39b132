// Every pair's score, with a way into its working and its replay.

import { button, chart, type MarkSpec, note, number } from "#kit";
import type { Report } from "#types/tournament/report.ts";
import { html } from "lit";
import { Play } from "lucide";
import { entrant, profileOf } from "./cast.ts";
import type { TournamentLab } from "./types.ts";

const MOST_IN_HEAT_MAP = 24;

export function heatMap(lab: TournamentLab, report: Report): unknown {
  const order = report.ranking.slice(0, MOST_IN_HEAT_MAP).map((standing) => standing.entrant);
  const score = (own: number, other: number): number => report.scores[own]?.[other] ?? 0;
  const cells = order.flatMap((own, y) =>
    order.map((other, x) => {
      const pair = [entrant(report, own), entrant(report, other)] as const;
      return { x, y, own, other, pair, gets: score(own, other), gives: score(other, own) };
    }),
  );
  const scores = cells.map(({ gets }) => gets);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const boxes: MarkSpec = {
    kind: "boxes",
    x: cells.map(({ x }) => x - 0.5),
    x2: cells.map(({ x }) => x + 0.5),
    y: cells.map(({ y }) => y - 0.5),
    y2: cells.map(({ y }) => y + 0.5),
    color: 0,
    shades: scores.map((gets) => (gets - least) / (most - least || 1)),
    labels: scores.map((gets) => number(most >= 100 ? Math.round(gets) : Math.round(gets * 10) / 10)),
    tip(index) {
      const { pair = [], gets = 0, gives = 0 } = cells[index] ?? {};
      return `${pair[0]?.name} gets ${number(gets)}\n${pair[1]?.name} gets ${number(gives)}`;
    },
    pick(index) {
      const cell = cells[index];
      if (!cell) return;
      const { own, other, pair } = cell;
      lab.show({ picked: [pair[0].key, pair[1].key] });
      lab.why(`${pair[0].name} against ${pair[1].name}`, lab.ask("score", { own, other }));
    },
  };
  return chart({
    title: "What each row scores against each column",
    summary: "The mean total in one match, for every pair, with the best-ranked strategy first.",
    x: { label: "Opponent, numbered as the rows are", categories: order.map((_, at) => String(at + 1)) },
    y: { categories: order.map((own, at) => `${at + 1}  ${entrant(report, own).name}`) },
    height: 70 + order.length * (order.length > 8 ? 26 : 40),
    marks: [boxes],
  });
}

export function replayOffer(lab: TournamentLab, report: Report): unknown {
  const pair = lab.state.picked;
  const isCast = (key: string): boolean => report.cast.some((profile) => profile.key === key);
  if (!pair?.every(isCast) || !lab.fields.at("view").editable)
    return note("Click a square to see where its score comes from.");
  const replay = ({ target }: Event): void => {
    // This button is about to go, and the match appears further up the page.
    const picture = (target as Element).closest(".lab")?.querySelector(".picture");
    picture?.querySelector("button")?.focus({ preventScroll: true });
    picture?.scrollIntoView({ block: "center" });
    lab.edit({ ...lab.scenario, view: "replay", pair });
  };
  const names = pair.map((key) => profileOf(report, key).name).join(" against ");
  return html`<div class="buttons">${button(`Replay ${names}`, replay, { icon: Play })}</div>`;
}
