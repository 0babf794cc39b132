import styles from "./auction.css?inline";
import { details } from "./details.ts";
import { editor } from "./editor.ts";
import { picture } from "./picture.ts";
import type { AuctionView } from "./types.ts";

export default {
  state: () => ({ game: { rule: "first-price", bids: [] } }),
  editor,
  picture,
  details,
  styles,
  data: {
    hint: "It also reads a class’s bids from a spreadsheet: a row for each, under name and bid, with value, items (CPU + GPU), or cpu and memory if you like. A table with cpu and memory but no bid lists executors.",
    example: "name\tbid\tvalue\nAda\t42\t60\nBen\t55\t58\nCleo\t31\t47",
  },
} satisfies AuctionView;
