// Messages between embed.html and the page around it. docs/embedding.md lists them.

import type { Envelope } from "../engine/types.ts";
import type { AllotLab } from "../frame/lab-element.ts";

/** The parent chose to embed this frame and may be of any origin; no other window is told anything. */
export function tellParent(message: object): void {
  if (parent !== window) parent.postMessage(message, "*");
}

export function reportHeight(content: HTMLElement): void {
  new ResizeObserver(() => {
    const height = Math.ceil(content.getBoundingClientRect().height);
    tellParent({ type: "allot:height", height });
    tellParent({ subject: "lti.frameResize", height });
  }).observe(content);
}

interface Request {
  type?: unknown;
  id?: unknown;
  scenario?: Envelope;
}

export function obeyParent(lab: AllotLab): void {
  const failure = (): object => ({ type: "allot:error", ...lab.error });
  lab.addEventListener("allot-change", () =>
    tellParent({ type: "allot:change", scenario: lab.scenario, report: lab.report }),
  );
  lab.addEventListener("allot-error", () => tellParent(failure()));

  const answer = async ({ type, id, scenario }: Request): Promise<void> => {
    if (type === "allot:set-scenario") lab.scenario = scenario ?? ({} as Envelope);
    else if (type !== "allot:get-scenario" && type !== "allot:get-report") return;
    await lab.settled();
    if (type === "allot:get-scenario") tellParent({ type: "allot:scenario", id, scenario: lab.scenario });
    else tellParent({ ...(lab.error ? failure() : { type: "allot:report", report: lab.report }), id });
  };
  addEventListener("message", ({ source, data }: MessageEvent<Request | null>) => {
    if (source === parent && parent !== window) void answer(data ?? {});
  });
  tellParent({ type: "allot:ready" });
}
