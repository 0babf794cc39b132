// Somebody else's web server, with Allot in a folder of it.

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onPath } from "../../scripts/setup/browser.mjs";
import { serve } from "../../scripts/command/serve.mjs";
import { test as base } from "./lab.mjs";

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "allot-"));
    cpSync("examples/embedding", folder, { recursive: true });
    cpSync("dist", join(folder, "allot"), { recursive: true });
    const { server, url } = await serve(folder, 0);
    const requests = [];
    server.prependListener("request", (request) => requests.push(request.url.split("?")[0]));
    const stop = () => server.close().closeAllConnections();
    await use({ url, requests, stop, file: (...path) => join(folder, ...path) });
    stop();
    rmSync(folder, { recursive: true, maxRetries: 10 });
  },
});

/** CI installs every program, so there a missing one is a failure. */
export const needs = (program) =>
  test.skip(!onPath(program) && !process.env.CI, `${program} is not installed`);
