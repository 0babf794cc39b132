// Finds Chromium and its driver, or installs them.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, output, run } from "./shell.mjs";
import { CACHE } from "./tools.mjs";

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromium = () =>
  process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
const findDriver = () => process.env.CHROMEDRIVER ?? onPath("chromedriver");

/** Only where that needs no password. */
export function installDebianPackages(...names) {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return;
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...names], {
    DEBIAN_FRONTEND: "noninteractive",
  });
}

function download(what) {
  const args = ["--yes", "@puppeteer/browsers@2", "install", `${what}@stable`, "--path", CACHE];
  const said =
    output("npx", args) ??
    fail("Install Chromium and ChromeDriver, or name them in CHROMIUM and CHROMEDRIVER.");
  return said.split("\n").at(-1).replace(/^\S+ /, "");
}

export function setUpBrowser() {
  if (!findChromium() || !findDriver()) installDebianPackages("chromium", "chromium-driver");
  const found = findChromium() && findDriver();
  const [chromium, driver] = found
    ? [findChromium(), findDriver()]
    : ["chrome", "chromedriver"].map(download);
  Object.assign(process.env, { CHROMIUM: chromium, CHROMEDRIVER: driver });
}

/** The tests that need these are skipped where they are missing, except in CI. */
export function setUpOtherPrograms() {
  const packageOf = { promtool: "prometheus", mkdocs: "mkdocs", "firefox-esr": "firefox-esr" };
  const missing = Object.keys(packageOf).filter((program) => !onPath(program));
  if (missing.length > 0) installDebianPackages(...missing.map((program) => packageOf[program]));
}
