// Whatever goes wrong, the student's work is still there. Tried on the game lab.

import { gzipSync } from "node:zlib";
import { button, expect, field, openLab, paste, scenarioOf, settled, test } from "./lab.mjs";

const fragment = (payoff) =>
  `#s=${gzipSync(JSON.stringify({ format: 1, lab: "game", row: [[payoff]], column: [[1]] })).toString("base64url")}`;

/** Waits until the work is where any tab can find it. */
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

test("two tabs each keep their own work over a reload", async ({ page, context }) => {
  const other = await context.newPage();
  const labs = [await openLab(page, "game"), await openLab(other, "game")];
  await field(labs[0], "fine").fill("0.125");
  await field(labs[1], "fine").fill("0.875");
  await Promise.all([page.reload(), other.reload()]);
  await expect(field(labs[0], "fine")).toHaveValue("0.125");
  await expect(field(labs[1], "fine")).toHaveValue("0.875");
});

test("work with a fault in it survives a reload too", async ({ page }) => {
  const lab = await openLab(page, "game");
  await field(lab, "fine").fill("0.375");
  await lab.getByText("More options").click();
  await field(lab, "budget").fill("-1.5");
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
  // More links than the list has room for.
  for (let payoff = 0; payoff < 21; payoff++) {
    await page.evaluate((hash) => (location.hash = hash), fragment(payoff));
    await page.waitForFunction(() => location.hash === "");
  }
  await button(lab, "Open").click();
  await lab.locator(".earlier button").click();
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
  await page.keyboard.press("Escape");
  await button(lab, "Open").click();
  await expect(lab.getByLabel("Or paste it")).toHaveValue(/x, 4/);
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

test("with storage full, the browser asks before leaving, and a reload keeps the work", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  const asked = [];
  page.on("dialog", (dialog) => (asked.push(dialog.type()), dialog.accept()));
  const lab = await openLab(page, "game");
  await field(lab, "fine").click();
  await field(lab, "fine").fill("2");
  await expect(lab.locator(".notice")).toContainText("cannot keep your work");
  await page.reload();
  await expect(field(lab, "fine")).toHaveValue("2");
  expect(asked).toEqual(["beforeunload"]);
});

test("two frames of one lab keep their own work, also on a scenario given later", async ({ page }) => {
  const body = `<iframe src="embed.html?lab=game${fragment(1)}" width="600" height="800"></iframe>`.repeat(2);
  await page.route("**/two.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("two.html");
  const frames = page.frames().slice(1);
  for (const [index, frame] of frames.entries()) {
    await settled(frame);
    await frame.evaluate((hash) => (location.hash = hash), fragment(7));
    await expect(field(frame, "row[0][0]")).toHaveValue("7");
    await field(frame, "fine").fill(`${index + 3}`);
  }
  for (const [index, frame] of frames.entries()) {
    await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
    await expect(field(frame, "fine")).toHaveValue(`${index + 3}`);
  }
});
