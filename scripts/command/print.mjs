// The engine's sentences and tables as terminal text.

/** A name must not be able to move the cursor or recolour the screen. */
const printable = (text) => text.replace(/\p{Cc}/gu, " ");

function aligned(rows) {
  const width = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => width(column)) ?? [];
  return rows
    .map((row) =>
      `  ${row.map((cell, column) => printable(cell).padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd(),
    )
    .join("\n");
}

export const explanation = ({ steps }) =>
  steps
    .map(({ text, formula, table }) =>
      table ? aligned([table.columns, ...table.rows]) : printable(text ?? `  ${formula}`),
    )
    .join("\n");

export function summary({ finding, figures }, withWorking) {
  const workings = withWorking
    ? figures.map(({ label, why }) => `${printable(label)}\n${explanation(why)}`)
    : [];
  return [printable(finding), aligned(figures.map(({ label, value }) => [label, value])), ...workings].join(
    "\n\n",
  );
}
