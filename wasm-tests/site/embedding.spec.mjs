import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { needs, test } from "./host.mjs";
import { expect, field, figure, openLab, scenarioOf, settled } from "./lab.mjs";

function pageWith(host, body) {
  writeFileSync(host.file("mine.html"), `<!doctype html><meta charset="utf-8">${body}`);
  return `${host.url}mine.html`;
}

const SCRIPT = '<script src="allot/allot.js"></script>';

test("a plain page: a preset, inline JSON and a file", async ({ page, host }) => {
  await page.goto(`${host.url}plain.html`);
  const [hidden, locked, fetched] = await page.locator("allot-lab").all();
  await expect(hidden.locator(".finding")).toHaveCount(0);
  await hidden.getByRole("button", { name: "Show the answer" }).click();
  await expect(figure(hidden, "Kind of game")).toHaveText("Stag hunt");
  await locked.scrollIntoViewIfNeeded();
  await expect(figure(locked, "Price of anarchy")).toHaveText("9/4");
  await expect(locked.getByRole("button", { name: "Open" })).toHaveCount(0);
  await fetched.scrollIntoViewIfNeeded();
  await expect(figure(fetched, "Price of anarchy")).toHaveText("5");
});

test("ten widgets share one download and one module, start in view and clean up", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compilations = 0;
    WebAssembly.compile = (bytes) => (window.compilations++, compile(bytes));
  });
  await page.goto(pageWith(host, SCRIPT + '<allot-lab lab="game" hide="details"></allot-lab>'.repeat(10)));
  const labs = await page.locator("allot-lab").all();
  await settled(page);
  await expect(labs[9]).toHaveAttribute("state", "loading");
  expect(await page.evaluate(() => document.activeElement === document.body)).toBe(true);
  await field(labs[0], "fine").fill("2");
  for (const lab of labs.slice(1)) {
    await lab.scrollIntoViewIfNeeded();
    await expect(figure(lab, "Price of anarchy")).toHaveText("3/2");
  }
  expect(await page.evaluate(() => window.compilations)).toBe(1);
  expect(host.requests.filter((path) => path.startsWith("/allot/"))).toEqual(["/allot/allot.js"]);
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a widget neither takes the host's styles and keys nor leaks its own", async ({ page, host }) => {
  const style =
    "<style>html { font-size: 8px } body { color: red; letter-spacing: 9px } p { display: none }</style>";
  const keys = '<script>keys = []; addEventListener("keydown", (event) => keys.push(event.key))</script>';
  await page.goto(
    pageWith(host, `${SCRIPT}${style}${keys}<div class="card">Mine</div><allot-lab lab="game"></allot-lab>`),
  );
  const lab = await settled(page);
  await expect(lab.locator(".about")).toHaveCSS("letter-spacing", "normal");
  await expect(lab.locator(".about")).toHaveCSS("font-size", "14px");
  await expect(page.getByText("Mine", { exact: true })).toHaveCSS("padding-top", "0px");
  await lab.getByRole("slider", { name: "slider" }).press("ArrowRight");
  await field(lab, "fine").press("ArrowLeft");
  expect(await page.evaluate(() => window.keys)).toEqual([]);
});

test("the element's interface", async ({ page, host }) => {
  await page.goto(pageWith(host, `${SCRIPT}<allot-lab lab="game"></allot-lab>`));
  const seen = await (
    await settled(page)
  ).evaluate(async (lab) => {
    const log = [];
    lab.addEventListener("allot-change", () => log.push(lab.report.price_of_anarchy));
    lab.addEventListener("allot-error", () => log.push(lab.error.path));
    for (const payoff of [5, "five"]) {
      lab.scenario = {
        format: 1,
        lab: "game",
        row: [
          [payoff, 0],
          [8, 1],
        ],
        column: [
          [5, 8],
          [0, 1],
        ],
      };
      log.push(lab.getAttribute("state"));
      await lab.settled();
    }
    return [...log, lab.getAttribute("state"), lab.scenario.row[0][0]];
  });
  expect(seen).toEqual(["running", "5", "running", "row[0][0]", "error", 5]);
});

test("a sandboxed frame on another origin obeys its parent only, and offers text to copy", async ({
  page,
  host,
}) => {
  const example = readFileSync(host.file("sandboxed.html"), "utf8");
  page.removeAllListeners("console");
  await page.goto(
    pageWith(
      host,
      example.replace('src="allot/', `src="${host.url.replace("127.0.0.1", "localhost")}allot/`),
    ),
  );
  await expect(page.locator("output")).toHaveText("5");
  await expect
    .poll(() => page.locator("iframe").evaluate((frame) => frame.clientHeight))
    .toBeGreaterThan(900);

  const frame = page.frames()[1];
  await frame.evaluate(() =>
    postMessage(
      { type: "allot:set-scenario", scenario: { format: 1, lab: "game", row: [[1]], column: [[1]] } },
      "*",
    ),
  );
  const request = (message) =>
    page.evaluate(
      (sent) =>
        new Promise((resolve) => {
          addEventListener("message", ({ data }) => data.id === sent.id && resolve(data));
          frames[0].postMessage(sent, "*");
        }),
      message,
    );
  expect((await request({ type: "allot:get-report", id: 1 })).report.price_of_anarchy).toBe("5");
  const refused = await request({
    type: "allot:set-scenario",
    id: 2,
    scenario: { format: 1, lab: "game", row: 1 },
  });
  expect(refused).toMatchObject({ type: "allot:error", path: "row" });
  expect((await request({ type: "allot:get-scenario", id: 3 })).scenario.row[1]).toEqual([8, 1]);

  await field(frame, "row[0][0]").fill("7");
  await expect(page.locator("output")).toHaveText("6");
  await frame.getByRole("button", { name: "Save", exact: true }).click();
  expect(JSON.parse(await frame.locator("dialog textarea").inputValue()).row[0][0]).toBe(7);
  await frame.getByRole("button", { name: "Copy" }).click();
  await expect(frame.locator("dialog output")).toContainText("press Ctrl+C");
});

test("a strict Content-Security-Policy", async ({ page, host }) => {
  await page.goto(`${host.url}strict-policy.html`);
  const lab = await settled(page);
  await lab.getByRole("button", { name: "Why? Price of anarchy" }).click();
  await expect(lab.locator("dialog math")).toBeVisible();
});

test("the Embed dialog's snippets show the scenario on screen", async ({ page, host }) => {
  const lab = await openLab(page, "game");
  await lab.getByLabel("Name of row 2").fill('</script>"');
  const scenario = await scenarioOf(lab);
  await lab.getByRole("button", { name: "Embed" }).click();
  await lab.getByLabel("Lock the inputs").check();
  await lab.getByLabel("The details").check();
  await lab.getByText("Offer only some").click();
  await lab.getByRole("checkbox", { name: "fine" }).check();
  await lab.getByLabel("Where Allot is hosted").fill(`${host.url}allot`);
  await lab.locator("#preview").scrollIntoViewIfNeeded();
  await expect(field(lab.locator("#preview"), "fine")).toBeDisabled();
  const snippets = [
    await lab.getByLabel("An iframe").inputValue(),
    await lab.getByLabel("An element").inputValue(),
  ];
  for (const snippet of snippets) {
    await page.goto(pageWith(host, snippet));
    const shown = await settled(page.frames().at(-1));
    expect(await scenarioOf(shown)).toEqual(scenario);
    await expect(field(shown, "fine")).toBeDisabled();
    await expect(shown.locator(".details, .payoffs, .editor summary:visible")).toHaveCount(0);
  }
});

test("a MkDocs site", async ({ page, host }) => {
  needs("mkdocs");
  cpSync("dist", host.file("mkdocs/docs/allot"), { recursive: true });
  execFileSync("mkdocs", ["build", "--quiet"], { cwd: host.file("mkdocs") });
  await page.goto(`${host.url}mkdocs/site/`);
  await expect(figure(await settled(page), "Kind of game")).toHaveText("Chicken");
});
