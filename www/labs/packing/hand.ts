// Packing by hand: the ladder of puzzles, the board, and what to do next.

import { button, local, note, number, segmented } from "#kit";
import type { Puzzle } from "#types/packing/answer.ts";
import type { Judgement } from "#types/packing/report.ts";
import { html, nothing } from "lit";
import { ArrowRight, Eraser } from "lucide";
import { board } from "./board.ts";
import { sides } from "./names.ts";
import type { Packing, PackingLab } from "./types.ts";

export function byHand(lab: PackingLab, packing: Packing, judgement: Judgement): unknown {
  const { rung, stars, length, height } = judgement;
  const puzzles = lab.answer("puzzles", {}).value ?? [];
  const open = (puzzle: Puzzle | undefined): void => {
    if (!puzzle) return;
    lab.show({ chosen: undefined });
    lab.edit({ ...puzzle.scenario, format: 1, lab: "packing", title: `Puzzle: ${puzzle.title}` });
  };
  const ladder = segmented(
    local(rung ?? -1, (at) => at !== rung && open(puzzles[at])),
    {
      label: "Puzzle",
      choices: puzzles.map((_, value) => ({ value, label: String(value + 1) })),
      bare: true,
    },
  );
  const next = rung === null || stars === 0 ? undefined : puzzles[rung + 1];
  const chosen = lab.scenario.hand?.[lab.state.chosen ?? -1];
  return [
    html`<div class="ladder">
      <h3>
        ${rung === null ? "Your own jobs" : `Puzzle ${rung + 1}: ${puzzles[rung]?.title ?? ""}`}
        <span class="stars" role="img" aria-label="${stars} of 3 stars"
          >${"★".repeat(stars).padEnd(3, "☆")}</span
        >
      </h3>
      ${ladder}
    </div>`,
    board(lab, packing, judgement),
    html`<div class="buttons">
      ${next ? button("Next puzzle", () => open(next), { primary: true, icon: ArrowRight }) : nothing}
      ${button("Clear the board", () => lab.fields.at("hand").set([]), { icon: Eraser })}
      <p class="muted" aria-live="polite">
        ${length > 0 ? `Enclosure ${sides(length, height)}.` : nothing}
        ${chosen ? `This piece is at (${number(chosen.x)}, ${number(chosen.y)}).` : nothing}
      </p>
    </div>`,
    note(
      "Drag a piece, or tap it and then tap the board. By keyboard: Tab picks a piece, Enter brings it on or off, and arrows move it.",
    ),
  ];
}
