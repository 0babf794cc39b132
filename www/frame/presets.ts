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
