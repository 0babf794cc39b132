// Finds the scenario that a widget starts on, and has the engine check it.

import type { Remote } from "comlink";
import { encoded } from "../engine/bytes.ts";
import { Runner } from "../engine/runner.ts";
import { engineFor } from "../engine/source.ts";
import type { Envelope } from "../engine/types.ts";
import type { Calls } from "../engine/worker.ts";
import { fromFragment, hasScenario } from "./link.ts";
import { loadPresets, presetNamed } from "./presets.ts";
import { loadView } from "./view.ts";

/** What the page gave the widget: a scenario as bytes, or as a preset's name, or nothing. */
export interface Given {
  bytes?: Uint8Array;
  name?: string;
  preset?: string;
}

export async function givenTo(element: Element): Promise<Given> {
  const source = element.getAttribute("src");
  const inline = element.querySelector(':scope > script[type="application/json"]')?.textContent;
  const json = element.getAttribute("scenario") ?? inline;
  if (json) return { bytes: encoded(json) };
  if (source === null) return { preset: element.getAttribute("preset") ?? undefined };
  if (hasScenario(source)) return { bytes: fromFragment(source) };
  const response = await fetch(source).catch(() => undefined);
  if (!response?.ok) throw new Error(`The scenario at ${source} could not be fetched.`);
  return { bytes: new Uint8Array(await response.arrayBuffer()), name: source };
}

/** For a widget with no `lab` attribute. */
export function labNamedIn({ bytes }: Given): string {
  try {
    return (JSON.parse(new TextDecoder().decode(bytes)) as Envelope).lab;
  } catch {
    throw new Error('Name the lab, as in <allot-lab lab="game">.');
  }
}

export async function equip(lab: string) {
  const [view, presets, module] = await Promise.all([loadView(lab), loadPresets(lab), engineFor(lab)]);
  return { name: lab, view, presets, module };
}

export type Equipment = Awaited<ReturnType<typeof equip>>;

/** The scenario with its defaults written out. Throws if the engine cannot read it. */
export async function opened(equipment: Equipment, given: Given, reader?: Runner): Promise<string> {
  const { name: lab, presets, module } = equipment;
  const bytes = given.bytes ?? encoded(presetNamed(lab, presets, given.preset).json);
  const read = (engine: Remote<Calls>) => engine.importFile(lab, bytes, given.name ?? "");
  return (await (reader?.demand(read) ?? Runner.once(module, read))).scenario;
}

/** Tells apart the places where work is kept: a widget whose page changes its numbers starts afresh. */
export function fingerprint({ bytes = new Uint8Array(), preset = "" }: Given): string {
  return preset + bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 0).toString(36);
}
