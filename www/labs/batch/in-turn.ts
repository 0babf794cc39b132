import { until } from "lit/directives/until.js";
import type { Batch } from "./types.ts";

/** With up to this many jobs, every chart can be drawn at once. */
const MOST_AT_ONCE = 2000;

/** Draws a chart of a long trace in a task of its own, so that the page answers between one chart and the next. */
export const inTurn = ({ report }: Batch, view: () => unknown): unknown =>
  until(report.jobs <= MOST_AT_ONCE ? view() : new Promise((done) => setTimeout(done)).then(view));
