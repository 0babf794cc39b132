import { details } from "./details.ts";
import { editor } from "./editor.ts";
import { picture } from "./picture.ts";
import styles from "./game.css?inline";
import type { GameView } from "./types.ts";

export default {
  state: () => ({ dominance: "strict" }),
  editor,
  picture,
  details,
  styles,
  data: {
    hint: "It also reads Gambit’s .nfg files, and a matrix from a spreadsheet: both payoffs in each cell, or the row player’s table above the column player’s.",
    example: "\tRelease\tHold\nRelease\t3, 3\t1, 4\nHold\t4, 1\t2, 2",
  },
} satisfies GameView;
