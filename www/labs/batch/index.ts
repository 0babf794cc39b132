import styles from "./batch.css?inline";
import { details } from "./details.ts";
import { editor } from "./editor.ts";
import { picture } from "./picture.ts";
import type { BatchView } from "./types.ts";

export default {
  state: () => ({ first: 0, doublings: 1, cluster: 0, pair: 0 }),
  editor,
  picture,
  details,
  styles,
  data: {
    hint: "It also reads traces in the Standard Workload Format (.swf or .swf.gz), and tables of jobs headed submit, runtime, processors and any other field. Times are in seconds.",
    example: "submit,runtime,processors,estimate\n0,10,7,12\n1,10,7,10\n2,5,1,8",
  },
} satisfies BatchView;
