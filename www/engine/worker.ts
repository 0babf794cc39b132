import * as engine from "#engine";
import { expose } from "comlink";
import { encoded } from "./bytes.ts";
import { type Fault, faultOf } from "./types.ts";

export type Reply<Value> = { value: Value } | { fault: Fault; trapped: boolean };
export type OnProgress = (done: number, snapshot?: string) => void;

// comlink would drop an error's `path`, so faults travel as values.
function attempt<Value>(work: () => Value): Reply<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { fault: faultOf(error), trapped: !(error instanceof Error && "path" in error) };
  }
}

const tell: OnProgress = (done, snapshot) => postMessage({ progress: [done, snapshot] });

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Adds the defaults but keeps what was written, so that 0.1 does not come back as 1/10. */
function fill(given: unknown, completed: unknown): unknown {
  if (!isRecord(given) || !isRecord(completed)) return given === undefined ? completed : given;
  // A record written as a list gets its names.
  if (Array.isArray(given) && !Array.isArray(completed)) return completed;
  for (const key of Object.keys(completed)) given[key] = fill(given[key], completed[key]);
  return given;
}

const complete = (scenario: string): string => {
  const completed: unknown = JSON.parse(engine.complete(scenario));
  return JSON.stringify(fill(JSON.parse(scenario), completed));
};

const read = (scenario: string): engine.Scenario => engine.Scenario.fromJson(encoded(scenario));

const calls = {
  start: (module: WebAssembly.Module): void => void engine.initSync({ module }),
  run: (scenario: string) => attempt(() => read(scenario).run(tell)),
  ask: (scenario: string, question: string) => attempt(() => read(scenario).ask(question, tell)),
  teach: (request: string) => attempt(() => engine.teach(request)),
  importFile: (lab: string, bytes: Uint8Array, name: string, current?: string) =>
    attempt(() => {
      const [scenario = "", ...notes] = engine.importFile(lab, bytes, name, current);
      return { scenario: complete(scenario), notes };
    }),
};

export type Calls = typeof calls;
expose(calls);
