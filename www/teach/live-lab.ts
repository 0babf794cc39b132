// What a lesson's `lab` block opens on. The page and the command both ask.

import type { LiveLab } from "#types/lessons/response.ts";
import { type Preset, presetNamed } from "../frame/presets.ts";

/** As JSON. Throws if the block names a preset that the lab does not have. */
export function scenarioOf(lab: string, block: LiveLab, presets: Preset[]): string {
  const base =
    block.scenario ?? (JSON.parse(presetNamed(lab, presets, block.preset || undefined).json) as object);
  const changed = Object.keys(block.set).length > 0 ? { title: undefined, about: undefined } : {};
  return JSON.stringify({ format: 1, lab, ...base, ...changed, ...block.set });
}
