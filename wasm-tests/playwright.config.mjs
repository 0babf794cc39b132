import { defineConfig } from "@playwright/test";
import { findChromium } from "../scripts/setup/browser.mjs";

// ALLOT_URL points the tests at `npm run dev` in place of the built site.
const url = process.env.ALLOT_URL ?? "http://127.0.0.1:4173/";

export default defineConfig({
  testDir: "site",
  outputDir: "../test-results",
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  use: {
    baseURL: url,
    viewport: { width: 1280, height: 900 },
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium() },
  },
  webServer: process.env.ALLOT_URL
    ? undefined
    : { command: "node lib/allot.js serve --port 4173", cwd: "..", url },
});
