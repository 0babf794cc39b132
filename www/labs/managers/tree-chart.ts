import { chart, type MarkSpec, number } from "#kit";
import type { Report } from "#types/managers/report.ts";
import { html } from "lit";
import { loadOf } from "./cards.ts";
import { CARD, layOut, ROW } from "./layout.ts";
import { queueOf, TONES } from "./types.ts";

/** The drawn tree once more, as a chart, since a chart can be saved as PNG or SVG. */
export function treeChart(report: Report, selected: number): unknown {
  const { spots, folded, width, height } = layOut(report, selected);
  const cards = [
    ...[...spots].flatMap(([index, spot]) => {
      const queue = queueOf(report, index);
      if (!queue) return [];
      return {
        ...spot,
        above: queue.above,
        tone: TONES[queue.state],
        lines: [queue.name, `${loadOf(queue)} ${queue.state}`],
      };
    }),
    ...folded.map(({ x, y, parent, hidden }) => ({
      x,
      y,
      above: parent,
      tone: "muted" as const,
      lines: [`${number(hidden.length)} more`, ""],
    })),
  ];
  const links = cards.flatMap((to) => {
    const from = spots.get(to.above ?? -1);
    return from ? [{ from, to }] : [];
  });
  const box = ({ x, y, tone, lines }: (typeof cards)[number]): MarkSpec => ({
    kind: "boxes",
    x: [x - 6],
    x2: [x + CARD + 6],
    y: [-y - ROW / 3],
    y2: [-y + ROW / 3],
    color: tone,
    hollow: true,
    tip: () => lines.join("\n"),
  });
  const text = (line: number): MarkSpec => ({
    kind: "text",
    x: cards.map(({ x }) => x + CARD / 2),
    y: cards.map(({ y }) => 9 - y - 18 * line),
    labels: cards.map(({ lines }) => lines[line] ?? ""),
    color: "ink",
    size: 12,
  });
  const picture = chart({
    title: "The tree",
    summary: report.headline.finding,
    x: { hidden: true, min: 0, max: width + 10 },
    y: { hidden: true, min: -height, max: 0 },
    height: height + 20,
    marks: [
      {
        kind: "segments",
        x: links.map(({ from }) => from.x + CARD + 6),
        y: links.map(({ from }) => -from.y),
        x2: links.map(({ to }) => to.x - 6),
        y2: links.map(({ to }) => -to.y),
        color: "muted",
        quiet: true,
      },
      ...cards.map(box),
      text(0),
      text(1),
    ],
  });
  // Its words do not shrink, so on a phone it keeps the width that a saved copy needs.
  return html`<div class="scroller"><div .style=${`min-width: ${1.3 * width}px`}>${picture}</div></div>`;
}
