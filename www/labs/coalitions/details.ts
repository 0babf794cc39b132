import { answered, badge, exact, fold, section, sectionOrFold, table, whyButton, working } from "#kit";
import type { Report } from "#types/coalitions/report.ts";
import { html, nothing } from "lit";
import { arrivals } from "./arrivals.ts";
import { coalitionsBySize } from "./players.ts";
import { sampling } from "./sampling.ts";
import { sharesTable } from "./shares.ts";
import { splitSection } from "./split.ts";
import { trialOf, trialView } from "./trial.ts";
import { type CoalitionsLab, MOST_PLAYED, MOST_TESTED, type Solution } from "./types.ts";

/** With more players, a section is folded, and costs an edit nothing until it is opened. */
const MOST_OPEN = 6;

export function details(lab: CoalitionsLab, solution: Solution): unknown {
  const { report } = solution;
  const count = report.players.length;
  const orders = (): unknown => answered(lab.answer("orders", {}), (all) => arrivals(lab, report, all));
  const trial = (): unknown => trialView(lab, solution, trialOf(lab, solution));
  const [isTested, isSmall] = [count <= MOST_TESTED, count <= MOST_OPEN];
  return [
    report.split ? splitSection(lab, report, report.split) : nothing,
    section("Each player’s share", sharesTable(lab, report), leastCore(lab, report)),
    isTested && !report.triangle ? sectionOrFold(isSmall, "Would anyone walk out?", trial) : nothing,
    report.core_is_empty && report.least_core
      ? section("Why the core is empty", working(report.least_core.why))
      : nothing,
    count <= MOST_PLAYED ? sectionOrFold(isSmall, "Orders of arrival", orders) : nothing,
    isTested ? sectionOrFold(isSmall, "Does it pay to merge?", () => properties(lab)) : nothing,
    sectionOrFold(Boolean(report.sampled_shapley), "Sampling the orders", () => sampling(lab, report)),
    isTested ? fold("Every coalition’s value", () => values(lab)) : nothing,
  ];
}

function leastCore(lab: CoalitionsLab, { least_core: least }: Report): unknown {
  if (!least) return nothing;
  return html`<p>
    <b>The least core</b> is the shares that make walking out least tempting. There, the most that a coalition
    gains by it is ε = ${exact(least.epsilon)}.
    ${whyButton("The least core", () => lab.why("The core and the least core", least.why))}
  </p>`;
}

const properties = (lab: CoalitionsLab): unknown =>
  answered(lab.answer("properties", {}), (both) =>
    both.map(({ name, holds, finding, why }) => {
      const sign = holds ? badge(name, "good") : badge(`Not ${name.toLowerCase()}`, "warn");
      return html`<p class="property">
        ${sign} ${finding} ${whyButton(name, () => lab.why(`${name}?`, why))}
      </p>`;
    }),
  );

const values = (lab: CoalitionsLab): unknown =>
  answered(lab.answer("values", {}), (all) =>
    table({
      title: "Coalitions",
      rows: coalitionsBySize(Math.log2(all.length)).flatMap((coalition) => all[coalition] ?? []),
      columns: [
        ["Coalition", ({ coalition }) => coalition],
        [
          lab.solved?.report.goal === "cost" ? "Cost" : "Value",
          ({ value }) => ({ value, view: exact(value) }),
        ],
      ],
      pageSize: 15,
    }),
  );
