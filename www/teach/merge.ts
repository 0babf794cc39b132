// Two copies of one student's work on one seed, made into one.

import type { Help, Worksheet } from "#types/lessons/response.ts";

const HELP: Help[] = ["none", "hint", "solution"];

/** Of two answers a right one stays, and otherwise the one with more attempts or help behind it. */
export function merged(ours: Worksheet, theirs: Worksheet): Worksheet {
  const { hand_in: file, tasks } = structuredClone(theirs);
  for (const [index, work] of ours.hand_in.exercises.entries()) {
    const at = file.exercises.findIndex(({ id }) => id === work.id);
    const [task, rival] = [ours.tasks[index], file.exercises[at]];
    if (!task || !rival) continue;
    const lead =
      Number(task.marked.right) - Number(tasks[at]?.marked.right) ||
      work.attempts - rival.attempts ||
      HELP.indexOf(work.help) - HELP.indexOf(rival.help);
    if (lead > 0) [file.exercises[at], tasks[at]] = [work, task];
  }
  for (const [place, option] of ours.hand_in.predictions.entries()) file.predictions[place] ??= option;
  file.student ||= ours.hand_in.student;
  return { ...theirs, hand_in: file, tasks };
}
