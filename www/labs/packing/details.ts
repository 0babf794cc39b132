import {
  answered,
  checkbox,
  fold,
  local,
  note,
  number,
  percent,
  range,
  section,
  sectionOrFold,
  table,
} from "#kit";
import type { Curve, SquaresSweep } from "#types/packing/answer.ts";
import { html, nothing } from "lit";
import { levelChart, progressChart, squaresChart } from "./charts.ts";
import { gallery, standing } from "./gallery.ts";
import { jobsOf, type Packing, type PackingLab } from "./types.ts";

/** With more jobs the sweep of the level is slow, and waits to be asked for. */
const MOST_SWEPT_UNASKED = 2000;

export function details(lab: PackingLab, packing: Packing): unknown {
  const { report, scenario } = packing;
  if (report.hand) {
    return fold("See how the algorithms did it", () => [gallery(lab, packing), comparison(lab, packing)]);
  }
  const searches = report.results.filter(({ records }) => records.length > 1);
  const hasLevel = report.results.some((result) => result.follows_level);
  const isThePapers = report.generated !== null && scenario.generator?.shape === "squares";
  return [
    section("How they compare", comparison(lab, packing)),
    searches.length > 0 ? section("How the search went", progressChart(packing, searches)) : nothing,
    hasLevel
      ? sectionOrFold(jobsOf(packing).length <= MOST_SWEPT_UNASKED, "What the level does", () =>
          answered(lab.answer("levels", {}), (sweep) => levelChart(lab, packing, sweep)),
        )
      : nothing,
    sectionOrFold(isThePapers, "The paper’s experiment", () => experiment(lab)),
    fold("Where every job goes", () => placements(packing)),
  ];
}

function comparison(lab: PackingLab, packing: Packing): unknown {
  const { results, goal, published_area, job_area } = packing.report;
  const share = (value: number) => ({ value, view: percent(value) });
  return [
    table({
      title: "How they compare",
      rows: results,
      columns: [
        [
          "Algorithm",
          (result) => ({ value: result.name, view: html`${result.name} ${standing(packing, result)}` }),
        ],
        ["Length", ({ length }) => length],
        ["Height", ({ height }) => height],
        goal === "area" ? ["Area", ({ value }) => value] : ["Measure", ({ measure }) => measure],
        ["Idle", ({ waste }) => share(waste)],
        ["Bound", ({ lower_bound }) => lower_bound],
        ["Gap", ({ gap }) => share(gap)],
      ],
      why: ({ name, why }) => lab.why(name, why),
    }),
    note([
      `The bound and the gap are for the ${goal}. The jobs’ own area is ${number(job_area)}.`,
      published_area === null
        ? ""
        : ` The smallest enclosure published for these squares has an area of ${number(published_area)}.`,
    ]),
  ];
}

function experiment(lab: PackingLab): unknown {
  const { sweepWithSearch } = lab.state;
  return [
    answered(lab.answer("squares", { with_search: sweepWithSearch }), (sweep) => [
      html`<p>Saak (2015) packs the squares of side k down to 1. ${sweep.finding}</p>`,
      squaresChart(sweep),
      fold("The paper’s tables", () => printedTables(sweep)),
    ]),
    checkbox(
      local(sweepWithSearch, (wanted) => lab.show({ sweepWithSearch: wanted })),
      { label: "Add a brief search at each k" },
    ),
  ];
}

function printedTables({ counts, curves }: SquaresSweep): unknown {
  const isPrinted = ({ printed }: Curve, at: number): boolean => typeof printed[at] === "number";
  const rows = range(counts.length).filter((at) => curves.some((curve) => isPrinted(curve, at)));
  const fixed = (value: number | null | undefined, places: number) => ({
    value,
    view: value?.toFixed(places),
  });
  const columnsOf = (curve: Curve) => [
    [curve.name, (at: number) => fixed(curve.values[at], 3)] as const,
    ...(rows.some((at) => isPrinted(curve, at))
      ? [[`${curve.name}, printed`, (at: number) => fixed(curve.printed[at], 2)] as const]
      : []),
  ];
  return table({
    title: "Computed and printed measures",
    rows,
    columns: [["k", (at) => counts[at]], ...curves.flatMap(columnsOf)],
    pageSize: rows.length,
  });
}

const placements = (packing: Packing): unknown =>
  table({
    title: "Where every job goes",
    rows: jobsOf(packing),
    columns: [
      ["Job", (_, index) => index + 1],
      ["Time", ({ time }) => time],
      ["Processors", ({ processors }) => processors],
      ...packing.report.results.flatMap(({ name, placements: corners }) =>
        (["x", "y"] as const).map(
          (axis) =>
            [
              `${name}, ${axis === "x" ? "start" : "height"}`,
              (_: unknown, job: number) => corners[job]?.[axis],
            ] as const,
        ),
      ),
    ],
  });
