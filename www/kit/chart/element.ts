// <allot-chart>: hands a description to the Rust charts, and lays hover, zoom and handles over the canvas.

import { html, nothing } from "lit";
import {
  ChevronLeft,
  ChevronRight,
  Download,
  type IconNode,
  Maximize2,
  Table2,
  ZoomIn,
  ZoomOut,
} from "lucide";
import { button, iconButton } from "../buttons.ts";
import { download } from "../download.ts";
import { define, Part } from "../part.ts";
import { dataTable, type Shape, shapesOf, tipOf } from "./data.ts";
import { Drawing } from "./drawing.ts";
import { Handles, within } from "./handles.ts";
import type { ChartSpec } from "./spec.ts";
import { moved } from "./zoom.ts";

export const chart = (spec: ChartSpec): unknown => html`<allot-chart .spec=${spec}></allot-chart>`;

class ChartElement extends Part<ChartSpec> {
  readonly #drawing = new Drawing(this, () => {
    if (!this.#hover?.spoken) this.#hover = undefined;
  });
  #hover: { mark: number; index: number; rect: number[]; spoken?: boolean } | undefined;
  readonly #handles = new Handles(this);
  #panned = 0;
  #menu: "data" | "save" | undefined;

  #zoom(factor: number, about?: number, shift?: number): void {
    const span = this.#drawing.span ?? this.#drawing.whole;
    const next = moved(span, this.#drawing.whole, factor, about ?? (span[0] + span[1]) / 2, shift);
    for (const other of (this.getRootNode() as ParentNode).querySelectorAll<ChartElement>("allot-chart")) {
      if (other.spec.zoom !== this.spec.zoom) continue;
      [other.#drawing.span, other.#hover] = [next, undefined];
      other.#drawing.repaint();
    }
  }

  #point(event: PointerEvent): void {
    const { offsetX: x, offsetY: y } = event;
    if (this.#drawing.span && event.buttons === 1 && event.type === "pointermove") {
      this.#panned += Math.abs(event.movementX);
      return this.#zoom(1, undefined, -event.movementX / this.#drawing.width);
    }
    this.#panned = 0;
    this.#hover =
      event.type === "pointerleave" && event.pointerType === "mouse"
        ? undefined
        : this.#drawing.picture?.hit(x, y);
    this.requestUpdate();
  }

  #wheel(event: WheelEvent): void {
    // A plain wheel keeps scrolling the page. A pinch on a touchpad arrives with Ctrl.
    if (this.spec.zoom === undefined || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    this.#zoom(
      Math.exp(-within(event.deltaY, [-50, 50]) / 120),
      this.#drawing.picture?.valueAt(event.offsetX, 0)[0],
    );
  }

  #click({ offsetX: x, offsetY: y }: MouseEvent): void {
    if (this.#panned > 4 || !this.#drawing.picture) return;
    if (this.#handles.putDown(this.#drawing.picture, x, y)) return;
    const hit = this.#drawing.picture.hit(x, y);
    const pick = hit && this.spec.marks[hit.mark]?.pick;
    if (pick) pick(hit.index);
    else this.spec.click?.(...this.#drawing.picture.valueAt(x, y));
  }

  #key(event: KeyboardEvent): void {
    const move = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: 10, ArrowUp: -10 }[event.key];
    const hovered = this.#hovered;
    if (event.key === "Enter" && hovered) hovered.mark.pick?.(hovered.index);
    else if (event.key === "Escape" && hovered) this.#hover = undefined;
    else if (move && event.shiftKey && this.#drawing.span) this.#zoom(1, undefined, Math.sign(move) / 5);
    else if (move) this.#walk(move);
    else return;
    event.preventDefault();
    this.requestUpdate();
  }

  /** Moves the hover from shape to shape, for the keyboard. */
  #walk(move: number): void {
    const [shapes, hovered] = [shapesOf(this.spec), this.#hovered];
    const at = shapes.findIndex(({ mark, index }) => mark === hovered?.mark && index === hovered.index);
    const next = shapes[at < 0 ? 0 : within(at + move, [0, shapes.length - 1])];
    if (!next || !this.#drawing.picture) return;
    const { mark, index } = next;
    const middle = (name: "x" | "y"): number =>
      ((mark[name][index] ?? 0) + (mark[`${name}2`]?.[index] ?? mark[name][index] ?? 0)) / 2;
    const point = this.#drawing.picture.pixelAt(
      within(middle("x"), this.#drawing.span ?? this.#drawing.whole),
      middle("y"),
    );
    this.#hover = { mark: this.spec.marks.indexOf(mark), index, rect: [...point, ...point], spoken: true };
  }

  get #hovered(): Shape | undefined {
    const mark = this.spec.marks[this.#hover?.mark ?? -1];
    return this.#hover && mark && this.#hover.index < mark.x.length
      ? { mark, index: this.#hover.index }
      : undefined;
  }

  #tip(): unknown {
    const [hovered, [left = 0, top = 0, right = 0, bottom = 0]] = [this.#hovered, this.#hover?.rect ?? []];
    if (!hovered) return nothing;
    const share = (left + right) / 2 / this.#drawing.width;
    const box = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
    const place = `left: ${100 * share}%; top: ${top}px; translate: ${-100 * share}% calc(-100% - 10px)`;
    return html`<div class="ring ${left === right && top === bottom ? "dot" : ""}" .style=${box}></div>
      <div class="tip" .style=${place} .textContent=${tipOf(this.spec, hovered.mark, hovered.index)}></div>`;
  }

  #tools(): unknown {
    const toggle = (menu: "data" | "save") => (): void => {
      this.#menu = this.#menu === menu ? undefined : menu;
      this.requestUpdate();
    };
    const save = (extension: string, content: () => string | undefined): unknown =>
      button(extension.toUpperCase(), (event) =>
        download(event, this.spec.title, extension, content() ?? ""),
      );
    const pan = (node: IconNode, label: string, way: number): unknown =>
      iconButton(node, label, () => this.#zoom(1, undefined, way / 2));
    const whole = { disabled: !this.#drawing.span };
    return html`<div class="tools">
      ${
        this.spec.zoom === undefined
          ? nothing
          : [
              this.#drawing.span
                ? [pan(ChevronLeft, "Pan left", -1), pan(ChevronRight, "Pan right", 1)]
                : nothing,
              iconButton(ZoomIn, "Zoom in (or Ctrl and scroll; drag or Shift and arrows to pan)", () =>
                this.#zoom(2),
              ),
              iconButton(ZoomOut, "Zoom out", () => this.#zoom(0.5), whole),
              iconButton(Maximize2, "Show all", () => this.#zoom(0), whole),
            ]
      }
      ${iconButton(Table2, `Data of ${this.spec.title}`, toggle("data"), { expanded: this.#menu === "data" })}
      ${iconButton(Download, `Save ${this.spec.title}`, toggle("save"), { expanded: this.#menu === "save" })}
      ${
        this.#menu === "save"
          ? [
              save("png", () => this.querySelector("canvas")?.toDataURL()),
              save("svg", () => this.#drawing.picture?.svg()),
            ]
          : nothing
      }
    </div>`;
  }

  protected override render(): unknown {
    const { title, summary } = this.spec;
    const picture = this.#drawing.picture;
    const cursor = this.#hovered?.mark.pick
      ? "pointer"
      : this.#drawing.span
        ? "grab"
        : this.spec.click
          ? "crosshair"
          : "default";
    const point = (event: PointerEvent): void => this.#point(event);
    return html`<div class="heading">
        <h3>${title}</h3>
        ${this.#tools()}
      </div>
      <div class="plot">
        <canvas
          role="img"
          tabindex="0"
          aria-label="${title}. ${summary}"
          .style=${`height: ${this.#drawing.height}px; cursor: ${cursor}`}
          @pointerdown=${point}
          @pointermove=${point}
          @pointerleave=${point}
          @click=${(event: MouseEvent) => this.#click(event)}
          @wheel=${(event: WheelEvent) => this.#wheel(event)}
          @keydown=${(event: KeyboardEvent) => this.#key(event)}
          @blur=${() => ((this.#hover = undefined), this.requestUpdate())}
        ></canvas>
        <div aria-live=${this.#hover?.spoken ? "polite" : "off"}>${this.#tip()}</div>
        ${picture ? this.#handles.render(picture) : nothing}
      </div>
      ${this.#menu === "data" ? [html`<p class="note">${summary}</p>`, dataTable(this.spec)] : nothing}`;
  }
}

define("allot-chart", ChartElement);
