// Where the compiled engine comes from. Each way of loading Allot names its source once, at start-up.

import init from "#engine";

type Source = (lab: string) => Promise<WebAssembly.Module>;

let source: Source | undefined;
let onPage: Promise<unknown> | undefined;

export function useEngineSource(chosen: Source): void {
  source = chosen;
}

/** A module that holds `lab`. The first one also serves the page itself, for charts and typed numbers. */
export async function engineFor(lab: string): Promise<WebAssembly.Module> {
  if (!source) throw new Error("No engine source was chosen.");
  const module = await source(lab);
  await (onPage ??= init({ module_or_path: module }));
  return module;
}
