import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, output, run } from "../setup/shell.mjs";
import { CACHE } from "../setup/tools.mjs";

export async function timed(work) {
  const start = performance.now();
  const value = await work();
  return { value, ms: performance.now() - start };
}

export const ms = (time) => `${Number(time.toPrecision(3))} ms`;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** From `least` to `most`, both included. Unseeded, so that no code can be tuned to the inputs. */
export const randomInt = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function printTable(heading, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  if (rows.length > 0)
    console.log(["", line(heading), line(heading.map(() => "---")), ...rows.map(line)].join("\n"));
}

const PEERS = ["numpy", "scipy", "ortools", "rectpack", "axelrod==4.13.1"];
const PYTHON = join(CACHE, "peers", "bin", "python");
let installed = false;

/** Runs a peer in `scripts/bench/labs`. It reads JSON, times its own work, and prints JSON with `ms` in it. */
export function python(script, input) {
  if (!existsSync(PYTHON)) run("python3", ["-m", "venv", join(CACHE, "peers")]);
  if (!installed) run(PYTHON, ["-m", "pip", "install", "-q", "--disable-pip-version-check", ...PEERS]);
  installed = true;
  // Where these are set, they hold NumPy to a slower kernel.
  const { OPENBLAS_CORETYPE: _, OPENBLAS_L2_SIZE: __, ...env } = process.env;
  const settings = { input: JSON.stringify(input), stdio: ["pipe", "pipe", "inherit"], env };
  return JSON.parse(output(PYTHON, [`scripts/bench/labs/${script}`], settings) ?? fail(`${script} failed.`));
}
