import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { writeOfflineWorker } from "../../scripts/command/offline.mjs";
import { needs, test } from "./host.mjs";
import { downloaded, expect, scenarioOf, settled } from "./lab.mjs";

const labs = readdirSync("www/labs");

for (const name of labs) {
  test(`the ${name} lab opens cold from a sub-folder within 600 KB, asking nobody else`, async ({
    page,
    host,
  }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.goto(`${host.url}allot/?lab=${name}`);
    await settled(page);
    expect(asked.filter((url) => !url.replace(/^blob:/, "").startsWith(host.url))).toEqual([]);
    const sizes = host.requests.map(
      (path) => gzipSync(readFileSync(host.file(path.replace(/\/$/, "/index.html")))).length,
    );
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(600_000);
  });
}

test("the offline file holds every lab and its lesson", async ({ page }) => {
  const file = pathToFileURL(resolve("dist/allot-offline.html")).href;
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  for (const name of labs) {
    await page.goto(`${file}?lab=${name}`);
    expect((await scenarioOf(await settled(page))).lab).toBe(name);
  }
  await page.getByRole("link", { name: "Take the lesson" }).click();
  await expect(page.locator("[data-exercise]").first()).toBeVisible();
  expect(asked.filter((url) => !url.startsWith(file) && !/^(blob|data):/.test(url))).toEqual([]);
});

test("a downloaded lab opens on its scenario, and can be downloaded again", async ({ page, host }) => {
  await page.goto(`${host.url}allot/?lab=game`);
  for (const name of ["</script><!--<script>", "$& Іра"]) {
    const lab = await settled(page);
    await lab.getByLabel("Name of row 1").fill(name);
    await lab.getByRole("button", { name: "Embed" }).click();
    await lab.getByLabel("What to tell the reader").fill(name);
    await lab.getByLabel("The details").check();
    const file = host.file(`${name.length}.html`);
    writeFileSync(file, await downloaded(page, lab.getByRole("button", { name: "Download this lab" })));
    await page.goto(pathToFileURL(file).href);
    expect((await scenarioOf(await settled(page))).row_strategies[0]).toBe(name);
    await expect(lab.locator(".about")).toHaveText(name);
    await expect(lab.locator(".details")).toHaveCount(0);
  }
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test.beforeEach(async ({ page, host }) => {
    await page.goto(`${host.url}allot/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  });

  test("every lab works with the network off", async ({ page, host }) => {
    host.stop();
    for (const name of labs) {
      await page.goto(`${host.url}allot/?lab=${name}`);
      await settled(page);
    }
    await page.goto(`${host.url}allot/?lab=game&lesson`);
    await expect(page.locator("math").first()).toBeAttached();
  });

  test("an update is taken whole or not at all", async ({ page, host, context }) => {
    const update = () =>
      page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        return new Promise((done) =>
          installing.addEventListener("statechange", () => done(installing.state)),
        );
      });
    const index = host.file("allot/index.html");
    const [old, fresh] = [
      readFileSync(index, "utf8"),
      readFileSync(index, "utf8").replace("<title>Allot", "<title>New"),
    ];
    writeFileSync(index, fresh);
    writeOfflineWorker(host.file("allot"));
    writeFileSync(index, old);
    expect(await update()).toBe("redundant");

    writeFileSync(index, fresh);
    expect(await update()).toBe("installed");
    await page.reload();
    await expect(page).toHaveTitle("Allot");
    await page.close();
    await expect(async () => {
      const next = await context.newPage();
      await next.goto(`${host.url}allot/`);
      const title = await next.title();
      await next.close();
      expect(title).toBe("New");
    }).toPass();
  });
});

// Playwright drives only its own build of Firefox, so here the page reports back by asking for a path.
test("every lab runs in Firefox", async ({ host }) => {
  needs("firefox-esr");
  writeFileSync(
    host.file("firefox.html"),
    `<!doctype html><iframe width="1200" height="900"></iframe><script>
    const labs = ${JSON.stringify(labs)};
    const next = () => labs.length && (document.querySelector("iframe").src = "allot/embed.html?lab=" + labs.pop());
    addEventListener("message", ({ data }) => data.type === "allot:change" && setTimeout(() => {
      const drawn = frames[0].document.querySelector("allot-lab").shadowRoot.querySelector(".picture :is(canvas, svg)");
      fetch("/solved/" + data.scenario.lab + "/" + (drawn.clientWidth > 0)).then(next);
    }, 300));
    next();
  </script>`,
  );
  mkdirSync(host.file("profile"));
  // A proxy on our own server keeps the browser's calls home on this machine.
  const proxy = {
    type: 1,
    http: "127.0.0.1",
    ssl: "127.0.0.1",
    http_port: Number(new URL(host.url).port),
    ssl_port: Number(new URL(host.url).port),
  };
  for (const [name, value] of Object.entries(proxy)) {
    appendFileSync(
      host.file("profile/user.js"),
      `user_pref("network.proxy.${name}", ${JSON.stringify(value)});\n`,
    );
  }
  const firefox = spawn(
    "firefox-esr",
    ["--headless", "--no-remote", "--profile", host.file("profile"), `${host.url}firefox.html`],
    { stdio: "ignore" },
  );
  try {
    await expect
      .poll(() => host.requests, { timeout: 100_000 })
      .toEqual(expect.arrayContaining(labs.map((name) => `/solved/${name}/true`)));
  } finally {
    firefox.kill();
    await once(firefox, "exit");
  }
});
