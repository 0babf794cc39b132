import type { GameLab } from "./types.ts";

type Weights = (number | string)[];

export function explainMixes(lab: GameLab, row: Weights, column: Weights): void {
  const verdict = lab.ask("deviation", { row, column });
  lab.why(
    "Would anyone switch?",
    verdict.then((answer) => answer?.why),
  );
}
