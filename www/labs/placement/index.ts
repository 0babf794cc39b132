import { details } from "./details.ts";
import { editor } from "./editor.ts";
import { picture } from "./picture.ts";
import styles from "./placement.css?inline";
import rackStyles from "./rack.css?inline";
import type { PlacementView } from "./types.ts";

export default {
  state: () => ({ shown: "today", traced: 0, job: 0, generation: 1, child: null, seeds: 20 }),
  editor,
  picture,
  details,
  styles: rackStyles + styles,
  data: {
    hint: "It also reads your own measurements of the key configurations (job, key, phi and, if you have it, throughput), a table of jobs (processes, memory) or a table of hosts (cores, memory).",
    example: "job\tkey\tphi\tthroughput\nA\tK1\t0.55\t38\nA\tK3\t0.9\t47",
  },
} satisfies PlacementView;
