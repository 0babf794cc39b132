// A lab's presets are the files in its folder of `examples`, in the order of their names.

import presetsOf from "virtual:presets";

export interface Preset {
  /** The file's name without its number: "stag-hunt". */
  name: string;
  title: string;
  about: string;
  json: string;
}

export async function loadPresets(lab: string): Promise<Preset[]> {
  return (await presetsOf[lab]?.())?.default ?? [];
}

/** Without a name, the first. Throws if the lab has none of that name. */
export function presetNamed(lab: string, presets: Preset[], wanted: string | undefined): Preset {
  const preset = wanted === undefined ? presets[0] : presets.find(({ name }) => name === wanted);
  if (preset) return preset;
  const names = presets.map(({ name }) => name).join(", ");
  throw new Error(`The ${lab} lab has no preset “${wanted}”. It has ${names}.`);
}
