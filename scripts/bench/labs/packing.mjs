import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { printTable, python, randomInt, timed, times } from "../tools.mjs";

const scenario = (fields) => ({ format: 1, lab: "packing", ...fields });
const squares = (count) => ({ generator: { shape: "squares", count } });
const randomJobs = (count, longest = 100) =>
  times(count, () => ({ time: randomInt(1, longest), processors: randomInt(1, 100) }));

export const races = [
  {
    name: "Skyline, 2,000 jobs with sides 1–100, limit 2,000",
    peer: "rectpack",
    target: 50,
    async round({ run }) {
      const strip = scenario({ jobs: randomJobs(2000), processors: 2000, algorithms: ["skyline"] });
      const [ours, theirs] = [await timed(() => run(strip)), python("packing_rectpack.py", strip)];
      const [{ length, placements }] = ours.value.results;
      assert.equal(placements.length, theirs.placed);
      assert.ok(length <= theirs.length, `a length of ${length} against rectpack's ${theirs.length}`);
      return { ours: ours.ms, theirs: theirs.ms };
    },
  },
];

const packing = (name, fields, repeats) => ({
  name: `packing: ${name}`,
  repeats,
  prepare({ run }) {
    const drawn = scenario(fields());
    return () => run(drawn);
  },
});

const limited = (count, algorithms) => () => ({ jobs: randomJobs(count), processors: 2000, algorithms });
const FITS = ["nfdh", "ffdh", "bfdh"];

export const timings = [
  packing("level algorithms, 32 squares", () => squares(32)),
  packing("level algorithms, 10,000 jobs", () => ({ jobs: randomJobs(10_000) })),
  packing("level algorithms, 100,000 jobs", () => ({ jobs: randomJobs(100_000) })),
  packing("five strip packers, 32 squares, no limit", () => ({
    ...squares(32),
    algorithms: [...FITS, "skyline", "maxrects"],
  })),
  packing("next, first and best fit, 10,000 jobs", limited(10_000, FITS)),
  packing("next, first and best fit, 100,000 jobs", limited(100_000, FITS)),
  packing("skyline, 20,000 jobs", limited(20_000, ["skyline"])),
  packing("MaxRects, 500 jobs", limited(500, ["maxrects"])),
  packing("MaxRects, 5,000 jobs", limited(5000, ["maxrects"])),
  packing("search, 32 squares", () => ({ ...squares(32), algorithms: ["search"] }), 1),
  packing("search, 2,000 jobs", limited(2000, ["search"]), 1),
  packing("exact, 12 squares", () => ({ ...squares(12), algorithms: ["exact"], objective: "area" })),
  packing("exact, 16 squares", () => ({ ...squares(16), algorithms: ["exact"], objective: "area" }), 1),
  packing("exact, 8 jobs with times to 10,000,000", () => ({
    jobs: randomJobs(8, 1e7),
    processors: 128,
    algorithms: ["exact"],
  })),
];

const percent = (share) => `${(100 * share).toFixed(2)}%`;

async function searchOnSquares({ run }) {
  const rows = [];
  for (const count of [...times(15, (index) => 18 + index), 40, 50, 75, 100, 200, 500, 1000]) {
    const { results } = await run(scenario({ ...squares(count), algorithms: ["level-wave", "search"] }));
    const [wave, { length, height, measure }] = results;
    rows.push([count, wave.measure.toFixed(4), measure.toFixed(4), `${length} × ${height}`]);
  }
  printTable(["Squares", "Wave", "Search", "Its enclosure"], rows);
}

async function gapsOnStrips({ run }) {
  const file = join(process.env.ALLOT_DATA ?? "", "packing", "hopper-turton.json");
  if (!existsSync(file))
    return console.log("\nSet ALLOT_DATA to a folder that holds packing/hopper-turton.json.");
  const algorithms = ["level-wave", "nfdh", "ffdh", "bfdh", "skyline", "maxrects", "search"];
  const gaps = [];
  for (const { width, height, items_wh } of JSON.parse(readFileSync(file, "utf8"))) {
    const jobs = items_wh.map(([processors, time]) => ({ time, processors }));
    const { results } = await run(scenario({ jobs, processors: width, algorithms }));
    gaps.push(results.map(({ length }) => length / height - 1));
  }
  const row = (algorithm, index) => {
    const own = gaps.map((instance) => instance[index]);
    return [algorithm, percent(own.reduce((sum, gap) => sum + gap) / own.length), percent(Math.max(...own))];
  };
  printTable(["Hopper and Turton's strips", "Mean gap", "Worst gap"], algorithms.map(row));
}

async function proofs({ run }) {
  const rows = [];
  for (const count of times(9, (index) => 12 + index)) {
    const report = await run(scenario({ ...squares(count), algorithms: ["exact"], objective: "area" }));
    const [{ length, height, value, proven_optimal }] = report.results;
    rows.push([count, `${length} × ${height}`, value, report.published_area, proven_optimal ? "yes" : "no"]);
  }
  printTable(["Squares", "Exact", "Area", "Published", "Proven"], rows);
}

export async function quality(allot) {
  for (const measure of [searchOnSquares, gapsOnStrips, proofs]) await measure(allot);
}
