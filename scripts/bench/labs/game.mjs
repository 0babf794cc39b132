import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installDebianPackages, onPath } from "../../setup/browser.mjs";
import { fail, output } from "../../setup/shell.mjs";
import { randomInt, timed, times } from "../tools.mjs";

const upTo = (most) => () => randomInt(0, most);
const fraction = () => `${randomInt(0, 999)}/${randomInt(1, 999)}`;

function randomGame(size, payoff) {
  const matrix = () => times(size, () => times(size, payoff));
  return { format: 1, lab: "game", row: matrix(), column: matrix() };
}

/** lrsnash prints the column mixes that go with a row mix, and then that row mix. */
async function lrsnash({ row, column }) {
  if (!onPath("lrsnash")) installDebianPackages("lrslib");
  const folder = mkdtempSync(join(tmpdir(), "allot-"));
  writeFileSync(
    join(folder, "game"),
    [[row.length, row[0].length], ...row, ...column].map((line) => `${line.join(" ")}\n`).join(""),
  );
  const { value, ms } = await timed(
    () => output("lrsnash", [join(folder, "game")]) ?? fail("Install lrslib."),
  );
  rmSync(folder, { recursive: true });
  const [found, waiting] = [[], []];
  for (const [player, ...numbers] of value.split("\n").map((line) => line.trim().split(/\s+/))) {
    const mix = numbers.slice(0, -1).join(" ");
    if (player === "2") waiting.push(mix);
    if (player === "1") found.push(...waiting.splice(0).map((other) => `${mix}; ${other}`));
  }
  return { found, ms };
}

export const races = [
  {
    name: "All equilibria, 12 × 12, payoffs 0–999, exact",
    peer: "lrsnash",
    target: 2,
    async round({ run }) {
      const game = randomGame(12, upTo(999));
      const [ours, theirs] = [await timed(() => run(game)), await lrsnash(game)];
      const found = ours.value.equilibria.map(({ row, column }) => `${row.join(" ")}; ${column.join(" ")}`);
      assert.deepEqual(new Set(found), new Set(theirs.found));
      return { ours: ours.ms, theirs: theirs.ms };
    },
  },
];

const solving = (name, size, payoff) => ({
  name: `game: ${name}`,
  prepare({ run }) {
    const game = randomGame(size, payoff);
    return () => run(game);
  },
});

export const timings = [
  solving("4 × 4", 4, upTo(9)),
  solving("12 × 12 full of ties, payoffs 0–2", 12, upTo(2)),
  solving("12 × 12, payoffs of nine digits", 12, upTo(1e9)),
  solving("12 × 12, fractions of three digits", 12, fraction),
  solving("12 × 12, decimals of sixteen digits", 12, Math.random),
  solving("16 × 16, payoffs 0–999", 16, upTo(999)),
  solving("20 × 20, to the end of the default budget", 20, upTo(999)),
];
