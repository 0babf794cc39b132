// What must hold of every lab, whatever its subject.

import { readdirSync } from "node:fs";
import { presetsOf } from "../../scripts/build/presets.mjs";
import { expect, openLab, scenarioOf, settled, test, violations } from "./lab.mjs";

async function unfoldAll(page, lab) {
  const folded = lab.locator("details:not([open]) > summary:visible");
  while ((await folded.count()) > 0) await folded.first().click();
  await settled(page);
}

for (const name of readdirSync("www/labs")) {
  test(`${name} lab: every preset solves and fits a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const lab = await openLab(page, name);
    expect(presetsOf(name).length).toBeGreaterThan(3);
    for (const preset of presetsOf(name)) {
      await lab.getByLabel("Preset", { exact: true }).selectOption(preset.name);
      await expect.poll(async () => (await scenarioOf(lab)).title).toBe(preset.title);
      await settled(page);
      await expect(lab.locator(".finding"), preset.name).toHaveText(/\w.*\.$/);
      expect(await lab.locator(".lab").innerText(), preset.name).not.toMatch(/NaN|Infinity|\[object/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), preset.name).toBe(360);
    }
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`${name} lab: no accessibility violation, ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await unfoldAll(page, await openLab(page, name));
      expect(await violations(page)).toEqual([]);
    });
  }

  test(`${name} lab: every figure explains itself`, async ({ page }) => {
    const lab = await openLab(page, name);
    const buttons = await lab.locator(".figures .why").all();
    expect(buttons.length).toBeGreaterThan(1);
    for (const button of buttons) {
      await button.click();
      await expect(lab.locator("dialog .working p").first()).toBeVisible();
      await expect(lab.locator("dialog .formula:not(:has(math)), .temml-error")).toHaveCount(0);
      await page.keyboard.press("Escape");
    }
  });
}
