// The package as a user gets it: installed outside the checkout.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { test } from "./host.mjs";
import { expect, figure, settled } from "./lab.mjs";

function install(host, source, environment = {}) {
  const cwd = host.file("vite-app");
  writeFileSync(`${cwd}/package.json`, '{ "type": "module" }');
  execFileSync("npm", ["install", source], { cwd, env: { ...process.env, ...environment } });
  return cwd;
}

/** With nothing but Node on the path, so that no Rust is in reach. */
const command = (cwd, ...args) => [
  process.execPath,
  ["node_modules/.bin/allot", ...args],
  { cwd, encoding: "utf8", env: { PATH: dirname(process.execPath) } },
];

async function runsAndServes(page, host, cwd) {
  expect(execFileSync(...command(cwd, "run", host.file("scenario.json")))).toMatch(/Price of anarchy +5\n/);
  const server = spawn(...command(cwd, "serve", "--port", "0"));
  try {
    const [said] = await once(server.stdout, "data");
    await page.goto(`${String(said).match(/http\S+/)[0]}?lab=game`);
    await settled(page);
  } finally {
    server.kill();
  }
}

test("from npm pack: the command, the types, the notices and a Vite app", async ({ page, host }) => {
  // Packing a copy with no scripts, because npm runs `prepare` whatever it is told.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  mkdirSync(host.file("built"));
  for (const file of manifest.files) cpSync(file, host.file("built", file), { recursive: true });
  writeFileSync(host.file("built/package.json"), JSON.stringify(manifest));
  const packed = execFileSync("npm", ["pack", "--silent"], {
    cwd: host.file("built"),
    encoding: "utf8",
  }).trim();
  const cwd = install(host, host.file("built", packed));
  await runsAndServes(page, host, cwd);

  writeFileSync(`${cwd}/game.csv`, "3 3;1 4\n4 1;2 2");
  expect(
    JSON.parse(execFileSync(...command(cwd, "run", "game.csv", "--lab", "game", "--json"))).price_of_anarchy,
  ).toBe("3/2");
  expect(spawnSync(...command(cwd, "run", "game.csv"))).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("name the lab"),
  });
  expect(execFileSync(...command(cwd, "key", "game", "--seed", "3"))).toContain("Exercise 6");
  execFileSync(...command(cwd, "site", "out"));
  expect(readFileSync(`${cwd}/out/THIRD-PARTY-NOTICES.txt`, "utf8")).toMatch(
    /plotters-canvas[^]*temml|temml[^]*plotters-canvas/,
  );
  expect(existsSync(`${cwd}/out/schema.json`)).toBe(true);

  const use = (field) => `import { run } from "allot-lab"; import "allot-lab/element";
    const report = await run({ format: 1, lab: "game", row: [[1]], column: [["1/2"]] });
    export const used: [string | null, string?] = [report.${field}, document.querySelector("allot-lab")?.state];`;
  const typeCheck = (source) => {
    writeFileSync(`${cwd}/use.ts`, source);
    return spawnSync(
      resolve("node_modules/.bin/tsc"),
      ["--noEmit", "--strict", "--module", "nodenext", "use.ts"],
      { cwd, encoding: "utf8" },
    ).stdout;
  };
  expect(typeCheck(use("price_of_anarchy"))).toBe("");
  expect(typeCheck(use("price_of_tea"))).toContain("price_of_tea");

  await build({ root: cwd, base: "./", configFile: false, logLevel: "error" });
  await page.goto(`${host.url}vite-app/dist/`);
  await expect(figure(await settled(page), "Price of anarchy")).toHaveText("5");
  await expect(page.locator("output")).toContainText("The only equilibrium");
});

test("from a git URL", async ({ page, host }) => {
  test.skip(!process.env.CI, "It builds everything again, so only CI runs it.");
  test.setTimeout(40 * 60_000);
  const cwd = install(host, `git+${pathToFileURL(resolve(".")).href}`, {
    CARGO_TARGET_DIR: resolve("target"),
  });
  await runsAndServes(page, host, cwd);
});
