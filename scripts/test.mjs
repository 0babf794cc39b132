// npm test: builds, then runs the native tests, wasm-bindgen-test in a browser, and Playwright on the built site.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setUpBrowser, setUpOtherPrograms } from "./setup/browser.mjs";
import { run } from "./setup/shell.mjs";
import { WASM } from "./setup/tools.mjs";

await import("./build.mjs");
setUpBrowser();
setUpOtherPrograms();

run("cargo", ["test", "--workspace"]);

writeFileSync(
  "build/webdriver.json",
  JSON.stringify({ "goog:chromeOptions": { binary: process.env.CHROMIUM } }),
);
run("cargo", ["test", "-p", "allot-wasm-tests", "--target", WASM, "--profile", "quick"], {
  WASM_BINDGEN_TEST_WEBDRIVER_JSON: resolve("build/webdriver.json"),
  WASM_BINDGEN_TEST_TIMEOUT: "300",
});

run("npx", ["playwright", "test", "-c", "wasm-tests"]);
