// Simulated revenue and efficiency, beside the theory.

import {
  answered,
  chart,
  checkbox,
  foldedGroup,
  interval,
  type MarkSpec,
  numberField,
  percent,
  row,
  seedField,
  slider,
  table,
  whyButton,
} from "#kit";
import type { Series, Study } from "#types/auction/answer.ts";
import { html } from "lit";
import { type AuctionLab, RULE_NAMES } from "./types.ts";

const SHAPES = ["circle", "diamond", "triangle"] as const;

export function revenue(lab: AuctionLab): unknown {
  const bots = lab.fields.at("bots");
  return [
    html`<div class="sliders">
      ${slider(bots.at("bidders"), { label: "Bidders", min: 2, max: 12, step: 1 })}
      ${slider(bots.at("reserve"), { label: "Reserve in these auctions", min: 0, max: 1, step: 0.05 })}
    </div>`,
    answered(lab.answer("revenue", {}), (study) => [
      html`<p>${study.finding} ${whyButton("revenue", () => lab.why("What theory expects", study.why))}</p>`,
      row(sweep(lab, study, "revenue"), sweep(lab, study, "efficiency")),
      table({
        title: "Revenue by rule",
        rows: study.rules,
        columns: [
          [
            "Rule",
            ({ rule }) =>
              RULE_NAMES[rule] + (rule === "all-pay" ? "" : rule === "first-price" ? ", Dutch" : ", English"),
          ],
          ["Mean revenue", ({ chosen }) => interval(chosen.revenue)],
          ["Revenue in theory", ({ chosen }) => chosen.expected_revenue],
          ["Efficiency", ({ chosen }) => interval(chosen.efficiency, percent)],
          ["Efficiency in theory", ({ chosen }) => percent(chosen.expected_efficiency)],
        ],
      }),
    ]),
    foldedGroup(
      "More about the bots",
      checkbox(bots.at("honest"), {
        label: "They bid their true values under every rule",
        hint: "Otherwise they make their equilibrium bids.",
      }),
      row(numberField(bots.at("auctions"), { label: "Auctions" }), seedField(lab.fields.at("seed"))),
    ),
  ];
}

function sweep(lab: AuctionLab, study: Study, measure: "revenue" | "efficiency"): unknown {
  const marks = ({ rule, sweep: points }: Series, color: number): MarkSpec[] => {
    const [x, estimates] = [points.map(({ reserve }) => reserve), points.map((point) => point[measure])];
    return [
      {
        kind: "band",
        x,
        y: estimates.map(({ low }) => low),
        y2: estimates.map(({ high }) => high),
        color,
        quiet: true,
      },
      {
        kind: "line",
        x,
        y: points.map((point) => point[`expected_${measure}`]),
        color,
        size: 1.5,
        quiet: true,
      },
      {
        kind: "points",
        name: RULE_NAMES[rule],
        x,
        y: estimates.map(({ mean }) => mean),
        color,
        shape: SHAPES[color],
        size: color === 0 ? 5 : 2.8,
        hollow: color === 0,
        tip: (at) =>
          `${RULE_NAMES[rule]}, reserve ${x[at]}\n${estimates
            .slice(at, at + 1)
            .map((estimate) => interval(estimate))
            .join("")}`,
      },
    ];
  };
  return chart({
    title: measure === "revenue" ? "Revenue: lines are theory" : "Efficiency",
    summary:
      measure === "revenue"
        ? study.finding
        : "How often the bidder with the highest value wins. A reserve lowers it by leaving the item unsold.",
    x: { label: "Reserve (values run from 0 to 1)", min: 0, max: 1 },
    y:
      measure === "revenue"
        ? { label: "Mean revenue", min: 0 }
        : { label: "The keenest bidder wins", min: 0, max: 1, ticks: "percent" },
    height: 290,
    marks: [
      { kind: "rules", x: [lab.scenario.bots.reserve], y: [], color: "muted", dashed: true, quiet: true },
      ...study.rules.flatMap(marks),
    ],
  });
}
