// What the browser tests share.

import AxeBuilder from "@axe-core/playwright";
import { expect, test as base } from "@playwright/test";

export { expect };

/** Fails any test in which the page throws or logs an error. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on(
      "console",
      (line) => line.type() === "error" && !/Failed to load/.test(line.text()) && errors.push(line.text()),
    );
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** The lab once it has answered the latest edit, and every question of its views. */
export async function settled(page, state = "ready") {
  const lab = page.locator("allot-lab").first();
  await expect(lab).toHaveAttribute("state", state);
  await expect(lab.locator('[aria-busy="true"]')).toHaveCount(0);
  return lab;
}

export async function openLab(page, name, preset) {
  await page.goto(`?lab=${name}${preset ? `&preset=${preset}` : ""}`);
  return settled(page);
}

/** The input for a field of the scenario, such as `jobs[0].time`. */
export const field = (lab, path) => lab.locator(`input[data-path="${path}"]`).first();

export const button = (within, name) => within.getByRole("button", { name, exact: true }).first();

export const figure = (lab, label) => lab.locator(".figures li", { hasText: label }).locator("strong");

export const reportOf = (lab) => lab.evaluate((element) => element.report);
export const scenarioOf = (lab) => lab.evaluate((element) => element.scenario);

export async function paste(lab, text) {
  await lab.getByRole("button", { name: "Open", exact: true }).click();
  await lab.getByLabel("Or paste it").fill(text);
  await lab.getByRole("button", { name: "Read the pasted text" }).click();
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

export async function violations(page) {
  const { violations: found } = await new AxeBuilder({ page }).analyze();
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Real touch events, which obey `touch-action` as a mouse's do not. Both places must be in view. */
export async function touchDrag(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  await touch("touchStart", middleOf(await from.boundingBox()));
  await touch("touchMove", middleOf(await to.boundingBox()));
  await touch("touchEnd");
}
