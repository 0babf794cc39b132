// Packing by hand: the ladder of puzzles, the board, and what to do next.

import { button, note, number, recall, remember } from "#kit";
import type { Judgement } from "#types/packing/report.ts";
import { html, nothing } from "lit";
import { ArrowRight } from "lucide";
import { board } from "./board.ts";
import { sides } from "./names.ts";
import type { Packing, PackingLab } from "./types.ts";

const keyOf = (rung: number): string => `allot packing stars ${rung}`;
const keptStars = (rung: number): number =>
  [1, 2, 3].find((stars) => String(stars) === recall(keyOf(rung))) ?? 0;

export function byHand(lab: PackingLab, packing: Packing, judgement: Judgement): unknown {
  const { rung, stars, length, height } = judgement;
  const puzzles = lab.answer("puzzles", {}).value ?? [];
  // Without the exact method there may be a weaker score to match, so those stars are not kept.
  const counts = rung !== null && packing.scenario.algorithms.includes("exact");
  if (counts && stars > keptStars(rung)) remember(keyOf(rung), String(stars));
  const starsOn = (at: number): number => Math.max(keptStars(at), at === rung ? stars : 0);
  const open = (at: number): void => {
    const [puzzle, { boards }] = [puzzles[at], lab.state];
    if (!puzzle || at === rung) return;
    lab.show({
      chosen: 0,
      boards: rung === null ? boards : { ...boards, [rung]: packing.scenario.hand },
    });
    const [title, hand] = [`Puzzle: ${puzzle.title}`, boards[at] ?? []];
    lab.edit({ ...puzzle.scenario, format: 1, lab: "packing", title, hand });
  };
  const ladder = html`<div class="segmented" role="group" aria-label="Puzzle">
    ${puzzles.map(
      ({ title }, at) =>
        html`<button
          type="button"
          aria-pressed=${at === rung}
          aria-label="${at + 1}, ${title}, ${starsOn(at)} of 3 stars"
          @click=${() => open(at)}
        >
          ${at + 1}<small aria-hidden="true">${"★".repeat(starsOn(at)).padEnd(3, "·")}</small>
        </button>`,
    )}
  </div>`;
  const next = rung !== null && stars > 0 && rung + 1 < puzzles.length ? rung + 1 : undefined;
  const chosen = lab.scenario.hand?.[lab.state.chosen];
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
    note(
      "Drag a piece, or tap it and then tap the board. By keyboard: Tab picks a piece, Enter brings it on or off, and arrows move it.",
    ),
    board(lab, packing, judgement),
    html`<div class="buttons">
      ${next ? button("Next puzzle", () => open(next), { primary: true, icon: ArrowRight }) : nothing}

      <p class="muted" aria-live="polite">
        ${length > 0 ? `Enclosure ${sides(length, height)}.` : nothing}
        ${chosen ? `This piece is at (${number(chosen.x)}, ${number(chosen.y)}).` : nothing}
      </p>
    </div>`,
  ];
}
