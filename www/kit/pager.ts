import { html, nothing } from "lit";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide";
import { iconButton } from "./buttons.ts";
import { number, range } from "./format.ts";

/** Shows a long list a page at a time, so that 100,000 rows cost no more than ten. */
export class Pager {
  #first = 0;

  constructor(private readonly host: { requestUpdate(): void }) {}

  /** Turns to the page that holds this row. */
  turnTo(index: number): void {
    this.#first = index;
    this.host.requestUpdate();
  }

  page(count: number, size: number): { indices: number[]; controls: unknown } {
    const first = Math.floor(Math.max(0, Math.min(this.#first, count - 1)) / size) * size;
    const end = Math.min(count, first + size);
    const [atStart, atEnd] = [{ disabled: first === 0 }, { disabled: end === count }];
    const controls = html`<div class="pager">
      ${iconButton(ChevronFirst, "First page", () => this.turnTo(0), atStart)}
      ${iconButton(ChevronLeft, "Previous page", () => this.turnTo(first - size), atStart)}
      <span role="status">${number(first + 1)}–${number(end)} of ${number(count)}</span>
      ${iconButton(ChevronRight, "Next page", () => this.turnTo(end), atEnd)}
      ${iconButton(ChevronLast, "Last page", () => this.turnTo(count - 1), atEnd)}
    </div>`;
    return {
      indices: range(end - first).map((index) => first + index),
      controls: count > size ? controls : nothing,
    };
  }
}
