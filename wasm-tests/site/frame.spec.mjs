// What every lab gets from the frame, tried on the game lab.

import {
  button,
  downloaded,
  expect,
  field,
  figure,
  openLab,
  scenarioOf,
  settled,
  test,
  violations,
} from "./lab.mjs";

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
  await button(lab, "Data of Best replies").click();
  await button(lab, "Why? Equilibrium 1").click();
  await expect(lab.getByRole("dialog")).toContainText("Would anyone switch?");
});

test("the keyboard keeps its place when a button removes itself", async ({ page }) => {
  const lab = await openLab(page, "game", "rock-paper-scissors");
  await button(lab, "Remove row 3").press("Enter");
  await expect(lab.locator(".editor :focus")).toHaveCount(1);
  await field(lab, "row[0][0]").fill("1/0");
  await button(lab, "Take it back").press("Enter");
  await expect(field(lab, "row[0][0]")).toBeFocused();
});

test("a screen reader is told what has changed, and no dialog has a violation", async ({ page }) => {
  const lab = await openLab(page, "game");
  await expect(lab.locator(".announcer")).toBeEmpty();
  await field(lab, "fine").fill("0.5");
  await expect(lab.locator(".announcer")).toHaveText("Price of anarchy: 2. Price of stability: 2.");
  for (const name of ["Open", "Share", "Why? Price of anarchy"]) {
    await button(lab, name).press("Enter");
    await expect(lab.getByRole("dialog")).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(button(lab, name)).toBeFocused();
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("two taps move a handle, and the move can be reset with no toolbar or editor", async ({ page }) => {
    await page.goto("embed.html?lab=game&hide=toolbar,editor");
    const lab = await settled(page);
    await lab.getByRole("slider", { name: "Fine", exact: true }).tap();
    await lab.getByRole("img", { name: /^Who still takes/ }).tap({ position: { x: 280, y: 100 } });
    await expect(figure(lab, "Kind of game")).toHaveText("Harmony");
    await button(lab, "Reset").tap();
    await expect(figure(lab, "Kind of game")).toHaveText("Prisoner’s dilemma");
  });

  test("six columns fit, and forced colours still show which choice is on", async ({ page }) => {
    await page.emulateMedia({ forcedColors: "active" });
    const lab = await openLab(page, "game", "travellers-dilemma");
    const overflows = (tables) => tables.map((table) => table.offsetWidth > table.parentNode.clientWidth);
    expect(await lab.locator(".board, .payoffs").evaluateAll(overflows)).toEqual([false, false, false]);
    await expect(button(lab, "Always worse")).toHaveCSS("outline-style", "solid");
    await expect(button(lab, "Never better")).toHaveCSS("outline-style", "none");
  });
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
