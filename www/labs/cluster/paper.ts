// The paper's table, beside this model's figures.

import { type Cell, interval, percent, table } from "#kit";
import type { Estimate, Printed, Report } from "#types/cluster/report.ts";
import { html } from "lit";
import { POLICY, signed, titleOf, writer } from "./words.ts";

export function besideThePaper({ paper, results, definitions }: Report): unknown {
  const ours = ({ policy, measure }: Printed): Estimate | undefined =>
    results.find((result) => result.policy === policy && !result.switched)?.[measure];
  const definitionOf = (printed: Printed) => definitions.find(({ measure }) => measure === printed.measure);
  const written = (printed: Printed, estimate: Pick<Estimate, "mean" | "high"> | undefined): Cell =>
    estimate && interval(estimate, writer(definitionOf(printed)?.unit ?? "plain"));
  const againstFifo = (mean: (printed: Printed) => number | undefined) => (printed: Printed) => {
    const fifo = paper.find(({ measure, policy }) => measure === printed.measure && policy === "fifo");
    const [own, base] = [mean(printed), fifo && mean(fifo)];
    return own === undefined || !base || fifo === printed ? undefined : signed(percent(own / base - 1));
  };
  const heading = (printed: Printed): string => {
    const definition = definitionOf(printed);
    return `${definition ? titleOf(definition) : ""}, ${POLICY[printed.policy].label}`;
  };
  const asPrinted = (printed: Printed): string =>
    [printed.mean, printed.spread].map(writer(definitionOf(printed)?.unit ?? "plain")).join(" ± ");
  return [
    html`<p>
      Blyakherov and Petrova measured a real cluster, on a workload that they do not publish. So the sizes
      cannot be expected to agree: compare the changes from FIFO. Their text claims 15–20% less time and
      25–30% better balance, though their table gives Shapley 26% and 49%.
    </p>`,
    table<Printed>({
      title: "Beside the paper",
      rows: paper,
      columns: [
        ["Measure", heading],
        ["Paper", asPrinted],
        ["This model", (printed) => written(printed, ours(printed))],
        ["Paper, from FIFO", againstFifo(({ mean }) => mean)],
        ["Model, from FIFO", againstFifo((printed) => ours(printed)?.mean)],
      ],
    }),
  ];
}
