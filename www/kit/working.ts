// The engine's explanations, with their formulas typeset.

import type { Why, WhyStep } from "#types/shared.ts";
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { type Column, table } from "./table.ts";

export async function typeset(tex: string, display: boolean): Promise<HTMLElement> {
  // Fetched when first needed, since it is larger than all the rest of the page's code.
  const { default: temml } = await import("temml");
  const holder = document.createElement("span");
  temml.render(display ? `\\displaystyle ${tex}` : tex, holder, { throwOnError: false, wrap: "=" });
  return holder;
}

export const formula = (tex: string, display = false): unknown =>
  guard([tex], () => until(typeset(tex, display)));

function stepView(step: WhyStep): unknown {
  if ("text" in step) return html`<p>${step.text}</p>`;
  if ("formula" in step) return html`<div class="formula" tabindex="0">${formula(step.formula, true)}</div>`;
  const { columns, rows } = step.table;
  const cells = columns.map((heading, at): Column<string[]> => [heading, (row) => row[at]]);
  return table({ title: columns.join(", "), rows, columns: cells, pageSize: 24 });
}

export const working = (why: Why): unknown => html`<div class="working">${why.steps.map(stepView)}</div>`;
