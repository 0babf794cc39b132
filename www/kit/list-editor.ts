// An editable list of jobs, bidders or hosts: a row for each, paged, with add and remove.

import { html, nothing, type PropertyValues } from "lit";
import { ChevronDown, ChevronUp, Plus, X } from "lucide";
import type { Ref } from "../frame/ref.ts";
import { button, iconButton } from "./buttons.ts";
import type { FieldOptions } from "./fields.ts";
import { Pager } from "./pager.ts";
import { faultOf } from "./panels.ts";
import { define, Part } from "./part.ts";

interface ListSpec<Item> {
  /** One item, in lower case: "job". */
  noun: string;
  /** Each cell gets ready-made options, to hand to `numberField` and its kin. */
  columns: readonly (readonly [
    heading: string,
    cell: (item: Ref<Item>, options: FieldOptions, index: number) => unknown,
  ])[];
  /** The item that "Add" appends. */
  fresh(items: Item[]): Item;
  /** Stands before each row. By default the rows are numbered. */
  lead?(item: Item, index: number): unknown;
  /** Rarely used fields, unfolded under one row at a time. */
  more?(item: Ref<Item>, index: number): unknown;
  /** For lists that other fields must keep in step with. They replace the plain change. */
  add?(): void;
  remove?(index: number): void;
  least?: number;
  pageSize?: number;
}

export const listEditor = <Item>(list: Ref<Item[]>, spec: ListSpec<Item>): unknown =>
  list.offered ? html`<allot-list class="control" .spec=${{ ...spec, list }}></allot-list>` : nothing;

class ListElement extends Part<ListSpec<unknown> & { list: Ref<unknown[]> }> {
  readonly #pager = new Pager(this);
  #unfolded: number | undefined;
  #faulty: string | undefined;

  protected override willUpdate(_: PropertyValues): void {
    const { list } = this.spec;
    const faulty = list.fault === undefined ? undefined : list.owner.fault?.path;
    const index =
      faulty === this.#faulty ? undefined : faulty?.slice(list.path.length).match(/^\[(\d+)/)?.[1];
    if (index !== undefined) this.#pager.turnTo(Number(index));
    this.#faulty = faulty;
  }

  #add(): void {
    const { list } = this.spec;
    this.#pager.turnTo(list.value.length);
    if (this.spec.add) this.spec.add();
    else list.set([...list.value, this.spec.fresh(list.value)]);
  }

  #remove(index: number): void {
    const { list } = this.spec;
    this.#unfolded = undefined;
    if (this.spec.remove) this.spec.remove(index);
    else list.set(list.value.filter((_, at) => at !== index));
  }

  #row(index: number): unknown {
    const { list, noun, columns, least = 1 } = this.spec;
    const [item, name, open] = [list.at(index), `${noun} ${index + 1}`, this.#unfolded === index];
    const unfold = (): void => {
      this.#unfolded = open ? undefined : index;
      this.requestUpdate();
    };
    return html`<tr>
        <th scope="row">
          ${this.spec.lead?.(item.value, index) ?? index + 1}<span class="unseen">${name}</span>
        </th>
        ${columns.map(([heading, cell]) => html`<td>${cell(item, { label: `${heading} of ${name}`, bare: true }, index)}</td>`)}
        <td class="actions">
          ${this.spec.more ? iconButton(open ? ChevronUp : ChevronDown, `${open ? "Less" : "More"} about ${name}`, unfold) : nothing}
          ${iconButton(X, `Remove ${name}`, () => this.#remove(index), { disabled: list.value.length <= least })}
        </td>
      </tr>
      ${
        open
          ? html`<tr>
              <td colspan=${columns.length + 2}><div class="more">${this.spec.more?.(item, index)}</div></td>
            </tr>`
          : nothing
      }`;
  }

  protected override render(): unknown {
    const { list, noun, columns, pageSize = 8 } = this.spec;
    // The scenario may have changed shape a moment before this element is taken away.
    if (!Array.isArray(list.value)) return nothing;
    const { indices, controls } = this.#pager.page(list.value.length, pageSize);
    return html`<table class="list" ?hidden=${indices.length === 0}>
        <thead>
          <tr>
            <td></td>
            ${columns.map(([heading]) => html`<th scope="col">${heading}</th>`)}
            <td></td>
          </tr>
        </thead>
        <tbody>
          ${indices.map((index) => this.#row(index))}
        </tbody>
      </table>
      ${faultOf(list)}
      <div class="under">${button(`Add ${noun}`, () => this.#add(), { icon: Plus })} ${controls}</div>`;
  }
}

define("allot-list", ListElement);
