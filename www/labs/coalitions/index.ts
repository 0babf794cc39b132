import styles from "./coalitions.css?inline";
import { details } from "./details.ts";
import { editor } from "./editor.ts";
import { picture } from "./picture.ts";
import type { CoalitionsView } from "./types.ts";

export default {
  state: () => ({ chosen: [0], watched: 0 }),
  editor,
  picture,
  details,
  styles,
  data: {
    hint: "It also reads a table from a spreadsheet: coalitions with a value or a cost, or players with a weight, a cost, a claim or a capacity.",
    example: "coalition,value\nA,2\nB,3\nA+B,6",
  },
} satisfies CoalitionsView;
