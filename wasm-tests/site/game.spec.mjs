import {
  button,
  downloaded,
  expect,
  field,
  figure,
  openLab,
  paste,
  reportOf,
  settled,
  test,
} from "./lab.mjs";

test("the executors hold, until holding is fined", async ({ page }) => {
  const lab = await openLab(page, "game");
  await expect(lab.locator(".finding")).toContainText("The only equilibrium is (Hold, Hold)");
  await expect(figure(lab, "Price of anarchy")).toHaveText("3/2");
  await field(lab, "fine").fill("1,5");
  await expect(lab.locator(".finding")).toContainText("The only equilibrium is (Release, Release)");
});

test("typed payoffs turn the dilemma into a stag hunt", async ({ page }) => {
  const lab = await openLab(page, "game");
  await field(lab, "row[0][0]").fill("9/2");
  await field(lab, "column[0][0]").fill("4.5");
  await expect(figure(lab, "Kind of game")).toHaveText("Stag hunt");
  expect((await reportOf(lab)).equilibria[2].row).toEqual(["2/3", "1/3"]);
});

test("a click on a cell names the profitable deviation", async ({ page }) => {
  const lab = await openLab(page, "game");
  await lab.locator("button.cell").first().click();
  await expect(lab.getByRole("dialog")).toContainText(
    "Executor A would get 4 instead of 3 by switching to Hold",
  );
});

test("strategies are added and removed with their payoffs and names", async ({ page }) => {
  const lab = await openLab(page, "game");
  await lab.getByRole("button", { name: "Add row" }).click();
  await lab.getByRole("button", { name: "Remove row 1" }).click();
  await settled(page);
  const { strategies, cells } = await reportOf(lab);
  expect([strategies[0], cells[0][0].payoffs]).toEqual([
    ["Hold", "R2"],
    ["4", "1"],
  ]);
});

test("dominance is stepped through", async ({ page }) => {
  const lab = await openLab(page, "game", "beaten-by-a-mix");
  await lab.getByRole("button", { name: "Step forward" }).click();
  await expect(lab.locator("del")).toHaveText("Hedge");
  await expect(lab.locator(".caption")).toContainText("the mix of North 1/2 and South 1/2");
});

test("a pasted matrix is solved and saved for Gambit", async ({ page }) => {
  const lab = await openLab(page, "game");
  await paste(lab, "\tL\tR\nT\t2, 1\t0, 0\nB\t0, 0\t1, 2");
  await expect(figure(lab, "Price of anarchy")).toHaveText("9/4");
  await lab.getByText("More options").click();
  const file = await downloaded(page, lab.getByRole("button", { name: "Save for Gambit" }));
  expect(String(file)).toContain("2 1  0 0\n0 0  1 2");
  await lab.getByText("The game as a picture").click();
  await button(lab, "Save The payoffs").click();
  expect(String(await downloaded(page, button(lab, "SVG")))).toContain("2, 1");
});
