import cardStyles from "./cards.css?inline";
import { details } from "./details.ts";
import { editor } from "./editor.ts";
import styles from "./managers.css?inline";
import { picture } from "./picture.ts";
import treeStyles from "./tree.css?inline";
import type { ManagersView } from "./types.ts";

export default {
  state: () => ({
    manager: 0,
    cluster: false,
    from: 0,
    lines: "tiers",
    sweep: "arrival_rate",
    ends: { arrival_rate: 0, c2: 0 },
  }),
  editor,
  picture,
  details,
  styles: styles + treeStyles + cardStyles,
  data: {
    hint: "It also reads a table with a row for each manager: its name, its parent and, for a first-level manager, its modules. The rates on screen are kept.",
    example: "Manager\tParent\tModules\nCentre\t\t\nNorth\tCentre\t25\nSouth\tCentre\t30",
  },
} satisfies ManagersView;
