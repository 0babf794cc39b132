// Keeps a canvas showing a chart, and does as little as it can to that end.

import { Picture } from "#engine";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { taped } from "../../engine/tape.ts";
import { type Palette, paletteAround } from "../../styles/theme.ts";
import { type ChartSpec, looksAlike } from "./spec.ts";
import { moved, type Span } from "./zoom.ts";

/** A chart that is out of sight waits this long for the edits to stop. */
const REST_MS = 250;
/** A chart with more shapes is drawn in a task of its own, so that several do not block the page together. */
const CROWD = 10_000;

export class Drawing implements ReactiveController {
  picture: Picture | undefined;
  width = 0;
  /** The whole x axis, and the part that is zoomed into. */
  whole: Span = [0, 1];
  span: Span | undefined;
  #drawn: ChartSpec | undefined;
  #palette: Palette | undefined;
  #stale = true;
  #inSight = true;
  #rest: ReturnType<typeof setTimeout> | undefined;

  readonly #sizes = new ResizeObserver(([entry]) => {
    const width = Math.round(entry?.contentRect.width ?? 0);
    if (width === this.width) return;
    this.width = width;
    requestAnimationFrame(() => this.repaint());
  });

  readonly #sight = new IntersectionObserver((entries) => {
    this.#inSight = entries.at(-1)?.isIntersecting ?? true;
    if (this.#inSight) this.host.requestUpdate();
  });

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement & { spec: ChartSpec },
    private readonly onNewPicture: () => void,
  ) {
    host.addController(this);
  }

  /** A square chart has no use for much more height than width. */
  get height(): number {
    const { height = 280, square } = this.host.spec;
    return square && this.width > 0 ? Math.min(height, this.width + 60) : height;
  }

  repaint(): void {
    this.#stale = true;
    this.host.requestUpdate();
  }

  hostConnected(): void {
    this.#sizes.observe(this.host);
    this.#sight.observe(this.host);
    this.repaint();
    if (document.fonts.status === "loading") void document.fonts.ready.then(() => this.repaint());
  }

  hostDisconnected(): void {
    this.#sizes.disconnect();
    this.#sight.disconnect();
    clearTimeout(this.#rest);
    this.#forget();
  }

  hostUpdate(): void {
    clearTimeout(this.#rest);
    if (this.#atOnce) this.#prepare();
    else this.#rest = setTimeout(() => this.#catchUp(), this.#inSight ? 0 : REST_MS);
  }

  hostUpdated(): void {
    if (this.#atOnce) this.#paint();
  }

  get #atOnce(): boolean {
    return this.#inSight && this.host.spec.marks.reduce((shapes, { x }) => shapes + x.length, 0) <= CROWD;
  }

  #catchUp(): void {
    this.#prepare();
    // The handles follow the new scales.
    if (this.#stale && this.picture) this.host.requestUpdate();
    this.#paint();
  }

  #prepare(): void {
    // Asking for the width forces a layout, so after the first time the observer tells it.
    this.width ||= this.host.clientWidth;
    if (this.width === 0 || !this.host.isConnected) return;
    const { spec } = this.host;
    const view = { width: this.width, height: this.height, theme: paletteAround(this.host) };
    if (!this.picture || !looksAlike(this.#drawn, spec)) {
      this.#forget();
      this.picture = new Picture(...taped({ ...spec, handles: undefined }, { keepsGaps: true }), view);
      this.whole = this.picture.extent()[0];
      this.span &&= moved(this.span, this.whole, 1, 0);
      this.#stale = true;
      this.onNewPicture();
    }
    this.#stale ||= view.theme !== this.#palette;
    [this.#drawn, this.#palette] = [spec, view.theme];
    if (this.#stale) this.picture.show({ ...view, window: this.span });
  }

  #paint(): void {
    const canvas = this.host.querySelector("canvas");
    if (!this.#stale || !canvas || !this.picture) return;
    this.picture.draw(canvas, devicePixelRatio);
    this.#stale = false;
  }

  #forget(): void {
    this.picture?.free();
    this.picture = undefined;
  }
}
