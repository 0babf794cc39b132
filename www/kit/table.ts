// A table of results: paged, and saved as CSV in full.

import { writeCsv } from "#engine";
import { html, nothing } from "lit";
import { Download } from "lucide";
import { button, whyButton } from "./buttons.ts";
import { download } from "./download.ts";
import { number } from "./format.ts";
import { Pager } from "./pager.ts";
import { define, Part } from "./part.ts";

type Plain = string | number | null | undefined;
/** Numbers are rounded on screen and saved whole. With `view`, `value` is what the CSV gets. */
export type Cell = Plain | { value: Plain; view: unknown };
export type Column<Row> = readonly [heading: string, cell: (row: Row, index: number) => Cell];

interface TableSpec<Row> {
  /** Names the table for screen readers, and its CSV file. */
  title: string;
  rows: readonly Row[];
  /** The first column heads its row. */
  columns: readonly Column<Row>[];
  why?: (row: Row, index: number) => void;
  /** By default every row has. */
  hasWhy?: (row: Row) => boolean;
  highlight?: (row: Row, index: number) => boolean;
  pageSize?: number;
}

export const table = <Row>(spec: TableSpec<Row>): unknown => html`<allot-table .spec=${spec}></allot-table>`;

const plain = (cell: Cell): Plain => (typeof cell === "object" && cell !== null ? cell.value : cell);
const isFigure = (value: Plain): boolean =>
  typeof value !== "string" || /^[-−+≈\s]*\d[\d\s.,/%±≈a-z]*$/.test(value);

function shown(cell: Cell): unknown {
  if (cell === null || cell === undefined) return "–";
  return typeof cell === "object" ? cell.view : typeof cell === "number" ? number(cell) : cell;
}

class TableElement extends Part<TableSpec<unknown>> {
  readonly #pager = new Pager(this);

  #save(event: Event): void {
    const { title, rows, columns } = this.spec;
    const lines = rows.map((row, index) => columns.map(([, cell]) => String(plain(cell(row, index)) ?? "")));
    download(event, title, "csv", writeCsv([columns.map(([heading]) => heading), ...lines]));
  }

  protected override render(): unknown {
    const { title, rows, columns, why, hasWhy, highlight, pageSize = 12 } = this.spec;
    const { indices, controls } = this.#pager.page(rows.length, pageSize);
    const lines = indices.map((index) => ({
      index,
      cells: columns.map(([, cell]) => cell(rows[index], index)),
    }));
    const side = columns.map((_, at) =>
      at > 0 && lines.every(({ cells }) => isFigure(plain(cells[at]))) ? "figure" : "",
    );
    const line = ({ index, cells: [head, ...rest] }: (typeof lines)[number]): unknown =>
      html`<tr class=${highlight?.(rows[index], index) ? "highlight" : ""}>
        <th scope="row">${shown(head)}</th>
        ${rest.map((cell, at) => html`<td class=${side[at + 1] ?? ""}>${shown(cell)}</td>`)}
        ${why ? html`<td class="asks">${hasWhy?.(rows[index]) === false ? nothing : whyButton(`${plain(head)}`, () => why(rows[index], index), title)}</td>` : nothing}
      </tr>`;
    return html`<div class="scroller" tabindex="0" role="group" aria-label=${title}>
        <table aria-label=${title}>
          <thead>
            <tr>
              ${columns.map(([heading], at) => (heading ? html`<th scope="col" class=${side[at] ?? ""}>${heading}</th>` : html`<td></td>`))}
              ${why ? html`<td class="asks"></td>` : nothing}
            </tr>
          </thead>
          <tbody>
            ${lines.map(line)}
          </tbody>
        </table>
      </div>
      <div class="under">
        ${controls}
        ${button("CSV", (event) => this.#save(event), { icon: Download, quiet: true, hint: `Save “${title}” for a spreadsheet` })}
      </div>`;
  }
}

define("allot-table", TableElement);
