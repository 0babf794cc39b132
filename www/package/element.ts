// The type of <allot-lab>, which `import "allot-lab/element"` defines.

import type { Report, Scenario } from "./index.ts";

export interface AllotLabElement extends HTMLElement {
  scenario: Scenario | undefined;
  readonly report: Report | undefined;
  readonly error: { message: string; path: string } | undefined;
  readonly state: "loading" | "running" | "ready" | "error";
  /** Resolves once the lab has answered its latest scenario. */
  settled(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "allot-lab": AllotLabElement;
  }
}
