// Reads an instructor's lesson, and finds its faults before a student does.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { importFile, worksheet } from "allot-lab";
import { withPlace } from "../../www/engine/types.ts";
import { loadPresets } from "../../www/frame/presets.ts";
import { scenarioOf } from "../../www/teach/live-lab.ts";

async function checkLiveLabs({ lab, steps }) {
  const presets = await loadPresets(lab);
  for (const block of steps.flatMap(({ blocks }) => blocks).flatMap((each) => each.lab ?? [])) {
    try {
      await importFile(lab, Buffer.from(scenarioOf(lab, block, presets)));
    } catch (error) {
      throw new Error(`Line ${block.line}: ${withPlace(error)}`, { cause: error });
    }
  }
}

export async function readLesson(file, seed) {
  const [name, markdown] = [basename(file, ".md"), readFileSync(file, "utf8")];
  try {
    const sheet = await worksheet(name, markdown, seed);
    await checkLiveLabs(sheet.lesson);
    return { name, markdown, ...sheet };
  } catch (error) {
    throw new Error(`${basename(file)}: ${withPlace(error)}`, { cause: error });
  }
}
