// What every lab gets from the frame, tried on the game lab.

import { gzipSync } from "node:zlib";
import { downloaded, expect, field, figure, openLab, paste, scenarioOf, settled, test } from "./lab.mjs";

const button = (lab, name) => lab.getByRole("button", { name, exact: true }).first();

/** Waits for the write that a reload would otherwise race. */
const kept = (page, text) =>
  expect
    .poll(() =>
      page.evaluate(
        () =>
          new Promise((resolve) => {
            indexedDB.open("allot").onsuccess = ({ target: { result: base } }) => {
              if (base.objectStoreNames.length === 0) return resolve("");
              base.transaction("work").objectStore("work").getAll().onsuccess = ({ target }) =>
                resolve(target.result.join());
            };
          }),
      ),
    )
    .toContain(text);

function slowGame() {
  let state = 1;
  const matrix = () =>
    Array.from({ length: 20 }, () =>
      Array.from({ length: 20 }, () => (state = (state * 48271) % 2147483647) % 1000),
    );
  return { format: 1, lab: "game", row: matrix(), column: matrix(), budget: 10_000_000 };
}

test("the home page leads to a solved lab", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await expect(figure(await settled(page), "Price of anarchy")).toHaveText("3/2");
});

test("undo, redo and reset", async ({ page }) => {
  const lab = await openLab(page, "game");
  await field(lab, "row[0][0]").clear();
  await field(lab, "row[0][0]").pressSequentially("125");
  await field(lab, "fine").fill("2");
  await button(lab, "Undo").click();
  await expect(field(lab, "fine")).toHaveValue("0");
  await page.keyboard.press("Control+z");
  await expect(field(lab, "row[0][0]")).toHaveValue("3");
  await button(lab, "Redo").click();
  await expect(field(lab, "row[0][0]")).toHaveValue("125");
  await button(lab, "Reset").click();
  await expect(field(lab, "row[0][0]")).toHaveValue("3");
  await button(lab, "Undo").click();
  await expect(field(lab, "row[0][0]")).toHaveValue("125");
});

test("a fault shows at its field while the last good result stays", async ({ page }) => {
  const lab = await openLab(page, "game");
  await field(lab, "row[1][0]").fill("1/0");
  await settled(page, "error");
  await expect(field(lab, "row[1][0]")).toHaveAttribute("aria-invalid", "true");
  await expect(lab.locator(".editor .fault")).toContainText("divides by zero");
  await field(lab, "row[1][0]").fill("4");
  await lab.getByText("More options").click();
  await field(lab, "budget").fill("3");
  await expect(lab.locator(".editor .fault")).toContainText("The budget must be from 25,000");
  await expect(figure(lab, "Price of anarchy")).toHaveText("3/2");
});

test("two tabs each keep their own work over a reload", async ({ page, context }) => {
  const other = await context.newPage();
  const labs = [await openLab(page, "game"), await openLab(other, "game")];
  await field(labs[0], "fine").fill("0.125");
  await field(labs[1], "fine").fill("0.875");
  await Promise.all([kept(page, "0.125"), kept(other, "0.875")]);
  await Promise.all([page.reload(), other.reload()]);
  await expect(field(labs[0], "fine")).toHaveValue("0.125");
  await expect(field(labs[1], "fine")).toHaveValue("0.875");
});

test("work with a fault in it survives a reload too", async ({ page }) => {
  const lab = await openLab(page, "game");
  await field(lab, "fine").fill("0.375");
  await lab.getByText("More options").click();
  await field(lab, "budget").fill("-1.5");
  await kept(page, "-1.5");
  await page.reload();
  await settled(page, "error");
  await expect(field(lab, "fine")).toHaveValue("0.375");
  await expect(button(lab, "Save")).toBeDisabled();
});

test("a link restores the scenario, and the work that it displaced can be reopened", async ({ page }) => {
  const lab = await openLab(page, "game");
  await field(lab, "fine").fill("1/3");
  const shared = await scenarioOf(lab);
  await button(lab, "Share").click();
  const link = await lab.getByLabel("Link").inputValue();
  await page.keyboard.press("Escape");
  await field(lab, "fine").fill("0.75");
  await kept(page, "0.75");
  await page.goto("about:blank");
  await page.goto(link);
  await expect.poll(() => scenarioOf(lab)).toEqual(shared);
  await button(lab, "Open").click();
  await lab.locator(".earlier button").last().click();
  await expect(field(lab, "fine")).toHaveValue("0.75");
});

test("a broken link or file costs nothing", async ({ page }) => {
  const lab = await openLab(page, "game");
  await field(lab, "fine").fill("0.75");
  await page.evaluate(
    (text) => (location.hash = `s=${text}`),
    gzipSync('{"format": 1, "lab": "game"').toString("base64url").slice(0, 24),
  );
  await expect(lab.getByRole("alert")).toContainText("The link was not opened");
  await paste(lab, "1, 1\t2, 2\n3, 3\tx, 4");
  await expect(lab.getByRole("dialog")).toContainText("Line 2, column 2");
  expect((await scenarioOf(lab)).fine).toBe(0.75);
});

test("a saved file opens as it was", async ({ page }) => {
  const lab = await openLab(page, "game");
  await field(lab, "row[0][0]").fill("0.1");
  const before = await scenarioOf(lab);
  const buffer = await downloaded(page, button(lab, "Save"));
  await button(lab, "Reset").click();
  await button(lab, "Open").click();
  await lab
    .getByLabel("From a file")
    .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  await expect.poll(() => scenarioOf(lab)).toEqual(before);
});

test("tables and charts are exported with names as text", async ({ page }) => {
  const lab = await openLab(page, "game");
  await lab.getByLabel("Name of row 2").fill("=<b>&");
  await expect(lab.locator(".finding")).toContainText("(=<b>&, Hold)");
  expect(String(await downloaded(page, button(lab, "CSV")))).toContain("1,'=<b>& 1,Hold 1,2,2,4");
  await lab.getByLabel("Name of row 1").fill("<i>");
  await settled(page);
  await button(lab, "Save Best replies").click();
  expect(String(await downloaded(page, button(lab, "SVG")))).toContain("Executor A plays &lt;i&gt;");
  expect((await downloaded(page, button(lab, "PNG"))).toString("latin1", 1, 4)).toBe("PNG");
});

test("a chart gives its values to the pointer and to the keyboard", async ({ page }) => {
  const lab = await openLab(page, "game");
  await lab.getByRole("img", { name: /^What the players can reach/ }).press("ArrowRight");
  await expect(lab.locator(".tip")).toHaveText("Release, Release\nPayoffs 3 and 3");
  const { x, y } = await lab.locator(".ring").boundingBox();
  await page.keyboard.press("Escape");
  await expect(lab.locator(".tip")).toHaveCount(0);
  await page.mouse.move(x + 9, y + 9);
  await expect(lab.locator(".tip")).toContainText("Payoffs 3 and 3");
  await lab.getByRole("slider", { name: "Fine", exact: true }).press("Shift+ArrowRight");
  await expect(field(lab, "fine")).toHaveValue("0.5");
});

test("the keyboard keeps its place when a button removes itself", async ({ page }) => {
  const lab = await openLab(page, "game", "rock-paper-scissors");
  await button(lab, "Remove row 3").press("Enter");
  await expect(lab.locator(".editor button:focus")).toHaveCount(1);
});

test("a long run shows progress, can be cancelled, and yields to a newer edit", async ({ page }) => {
  const lab = await openLab(page, "game");
  await lab.evaluate((element, scenario) => (element.scenario = scenario), slowGame());
  await expect(lab.locator(".status").getByRole("progressbar")).toHaveAttribute("value", /\d/);
  await button(lab.locator(".status"), "Cancel").click();
  await button(lab, "Run again").click();
  await expect(lab).toHaveAttribute("state", "running");
  await button(lab, "Undo").click();
  await expect(figure(await settled(page), "Price of anarchy")).toHaveText("3/2");
});

test("a crashed worker is replaced and the scenario kept", async ({ page }) => {
  const lab = await openLab(page, "game");
  const trap = () =>
    (TextDecoder.prototype.decode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    });
  await Promise.all(page.workers().map((worker) => worker.evaluate(trap).catch(() => undefined)));
  await field(lab, "fine").fill("2");
  await expect(lab.getByRole("alert")).toContainText("The engine stopped");
  await field(lab, "row[0][0]").fill("3.5");
  await expect((await settled(page)).locator(".finding")).toContainText("(Release, Release)");
});

test("full storage is reported, and the lab goes on", async ({ page }) => {
  await page.addInitScript(
    () =>
      (IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      }),
  );
  const lab = await openLab(page, "game");
  await field(lab, "fine").fill("2");
  await expect(lab.locator(".notice")).toContainText("cannot keep your work");
  await expect(figure(lab, "Kind of game")).toHaveText("Harmony");
});
