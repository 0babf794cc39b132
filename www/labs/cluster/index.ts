import styles from "./cluster.css?inline";
import { details } from "./details.ts";
import { editor } from "./editor/index.ts";
import { picture } from "./picture.ts";
import type { ClusterView } from "./types.ts";

export default {
  state: () => ({ measure: "mean_job_time", filter: {} }),
  editor,
  picture,
  details,
  styles,
  data: {
    hint: "It also reads a Spark event log, plain or gzipped, and a table with a row for each task. Of a log it keeps only ids, times and sizes.",
    example:
      "Job\tSubmit\tStage\tDuration\tMemory\nReport\t0\tread\t12\t1\nReport\t0\tread\t3\t1\nReport\t0\tsum\t4\t0.5\nLookup\t2\tread\t1\t0.5",
  },
} satisfies ClusterView;
