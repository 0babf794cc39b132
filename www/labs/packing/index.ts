import { details } from "./details.ts";
import { editor } from "./editor.ts";
import { gallery } from "./gallery.ts";
import { byHand } from "./hand.ts";
import styles from "./packing.css?inline";
import type { PackingView } from "./types.ts";

export default {
  state: () => ({ chosen: 0, boards: {}, sweepWithSearch: false }),
  editor,
  picture: (lab, packing) =>
    packing.report.hand ? byHand(lab, packing, packing.report.hand) : gallery(lab, packing),
  details,
  styles,
  data: {
    hint: "It also reads jobs from a spreadsheet or a CSV file, with a column for time and one for processors.",
    example: "time,processors\n12,4\n7.5,8\n3,2",
  },
} satisfies PackingView;
