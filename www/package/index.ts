// The package's interface, the same in Node and in a browser. It computes on the calling thread.

import * as engine from "#engine";
import type { Labs } from "../../build/types/index.ts";
import type { Submission } from "../../build/types/lessons/request.ts";
import type { Grades, Worksheet } from "../../build/types/lessons/response.ts";
import { encoded } from "../engine/bytes.ts";
import { packedEngine } from "../engine/packed.ts";
import { taped } from "../engine/tape.ts";

export type { Grades, Labs, Submission, Worksheet };
export type LabName = keyof Labs;
export type Scenario<Lab extends LabName = LabName> = Labs[Lab]["written"];
export type Report<Lab extends LabName = LabName> = Labs[Lab]["report"];

/** How bad input is refused. `path` names the field, such as `row[1]`, or is empty. */
export interface AllotError extends Error {
  path: string;
}

export interface Options {
  /** Called now and then during long work, with the share done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

let started: Promise<unknown> | undefined;
const start = () => (started ??= engine.default({ module_or_path: packedEngine() }));

/** Solves a scenario. */
export async function run<Lab extends LabName>(
  scenario: Scenario<Lab> & { lab: Lab },
  { onProgress }: Options = {},
): Promise<Report<Lab>> {
  await start();
  return JSON.parse(engine.Scenario.fromTape(...taped(scenario)).run(onProgress)) as Report<Lab>;
}

/** Works out something that a report leaves out, such as a trace or a sweep. */
export async function ask<Lab extends LabName>(
  scenario: Scenario<Lab> & { lab: Lab },
  question: Labs[Lab]["question"],
  { onProgress }: Options = {},
): Promise<Labs[Lab]["answer"]> {
  await start();
  const answer = engine.Scenario.fromTape(...taped(scenario)).ask(
    JSON.stringify(question ?? null),
    onProgress,
  );
  return JSON.parse(answer) as Labs[Lab]["answer"];
}

/** Reads a saved scenario, a table or another tool's file. `notes` says what was left out or assumed. */
export async function importFile<Lab extends LabName>(
  lab: Lab,
  bytes: Uint8Array,
  name = "",
): Promise<{ scenario: Scenario<Lab>; notes: string[] }> {
  await start();
  const [scenario = "", ...notes] = engine.importFile(lab, bytes, name);
  return { scenario: JSON.parse(scenario) as Scenario<Lab>, notes };
}

/** Reads a file and solves it. For a large file this is quicker and leaner than `importFile` and `run`. */
export async function runFile<Lab extends LabName>(
  lab: Lab,
  bytes: Uint8Array,
  name = "",
  { onProgress, onNote }: Options & { onNote?: (note: string) => void } = {},
): Promise<Report<Lab>> {
  await start();
  const [scenario = "", ...notes] = engine.importFile(lab, bytes, name);
  for (const note of notes) onNote?.(note);
  return JSON.parse(engine.Scenario.fromJson(encoded(scenario)).run(onProgress)) as Report<Lab>;
}

/** A lesson's exercises as one seed draws them, each with its solution. */
export async function worksheet(name: string, markdown: string, seed: number): Promise<Worksheet> {
  await start();
  const response = engine.teach(JSON.stringify({ worksheet: { name, markdown, seed } }));
  return (JSON.parse(response) as { worksheet: Worksheet }).worksheet;
}

/** Marks hand-in files. One that cannot be read is listed in `problems`, and the rest are marked. */
export async function grade(files: Submission[]): Promise<Grades> {
  await start();
  return (JSON.parse(engine.teach(JSON.stringify({ grade: { files } }))) as { grade: Grades }).grade;
}
