import { expect, field, figure, openLab, paste, reportOf, scenarioOf, settled, test } from "./lab.mjs";

const piece = (lab, job) => lab.getByRole("button", { name: new RegExp(`^Job ${job} `) });

test("32 squares give the three enclosures, and another k gives others", async ({ page }) => {
  const lab = await openLab(page, "packing");
  await expect(lab.locator(".outcome")).toContainText(["136 × 100", "109 × 130", "120 × 115"]);
  await field(lab, "generator.count").fill("18");
  await expect(lab.locator(".outcome")).toContainText(["56 × 46", "49 × 54", "52 × 51"]);
});

test("the level moves by keyboard and by pointer", async ({ page }) => {
  const lab = await openLab(page, "packing");
  const knob = lab.getByRole("slider", { name: "Level line" }).first();
  for (let press = 0; press < 8; press++) await knob.press("ArrowUp");
  await expect(lab.locator(".finding")).toContainText("Deficit wins, packing 32 jobs into 120 × 115");
  await knob.hover();
  const { x, y } = await knob.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y + 60, { steps: 4 });
  await page.mouse.up();
  expect((await scenarioOf(await settled(page))).level).toBeLessThan(100);
});

test("stepping shows where the rules part", async ({ page }) => {
  const lab = await openLab(page, "packing");
  await lab.getByRole("slider", { name: "Placing the jobs, step" }).fill("4");
  await expect(lab.locator(".move")).toContainText(["opens a new column", "It joins", "opens a new column"]);
});

test("pasted jobs are packed, and a job of no size is refused at its field", async ({ page }) => {
  const lab = await openLab(page, "packing");
  await paste(lab, "Time;CPUs\n2,5;2\n2,5;1\n");
  await expect(lab.locator(".finding")).toContainText("2 jobs into 2.5 × 3");
  await field(lab, "jobs[1].time").fill("0");
  await expect(field(lab, "jobs[1].time")).toHaveAttribute("aria-invalid", "true");
  await expect(lab.locator(".finding")).toContainText("2 jobs into 2.5 × 3");
});

test("a puzzle is won by keyboard, survives a reload and keeps its stars on the way to the next", async ({
  page,
}) => {
  const lab = await openLab(page, "packing", "puzzles");
  for (const [job, left, up] of [
    [3, 0, 0],
    [1, 0, 0],
    [2, 4, 2],
    [4, 1, 2],
    [5, 2, 0],
  ]) {
    await piece(lab, job).press("Enter");
    for (let press = 0; press < up; press++) await piece(lab, job).press("ArrowUp");
    for (let press = 0; press < left; press++) await piece(lab, job).press("ArrowLeft");
    await settled(page);
  }
  await expect(figure(lab, "Stars")).toHaveText("3 of 3");
  await page.reload();
  await expect(lab.locator(".finding")).toContainText("Your length of 8 is perfect");
  await lab.getByRole("button", { name: "Next puzzle" }).click();
  await expect(lab.locator(".ladder h3")).toContainText("Pinwheel");
  await lab.getByRole("button", { name: "1, Warm-up, 3 of 3 stars" }).click();
  await expect(figure(lab, "Stars")).toHaveText("3 of 3");
});

test("pieces are dragged or tapped into place, and an overlap is named and undone", async ({ page }) => {
  const lab = await openLab(page, "packing", "puzzles");
  await page.emulateMedia({ forcedColors: "active" });
  await expect(piece(lab, 1)).toHaveCSS("box-shadow", /inset/);
  const grid = lab.locator(".stage .grid");
  const { width, height } = await grid.boundingBox();
  const at = (x, y) => ({ x: (x / 16) * width, y: height - (y / 4) * height });
  await piece(lab, 1).dragTo(grid, { targetPosition: at(2, 1) });
  await piece(lab, 5).click();
  await grid.click({ position: at(4.2, 1) });
  await expect(lab.locator(".finding")).toHaveText("Job 1 (4 × 2) overlaps job 5 (2 × 2).");
  await lab.getByRole("button", { name: "Undo" }).click();
  await expect(lab.locator(".finding")).toContainText("4 jobs to place");
  await lab.getByLabel("Piece", { exact: true }).selectOption("Job 1 (4 × 2)");
  await lab.getByRole("button", { name: "Move it up" }).click();
  await expect(piece(lab, 1)).toHaveAccessibleName(/at time 0, height 1/);
  await lab.getByRole("button", { name: "Take it off" }).click();
  await expect(piece(lab, 1)).toHaveAccessibleName(/in the tray/);
});

test("exact proves the smallest box for 16 squares", async ({ page }) => {
  const lab = await openLab(page, "packing", "proof");
  await expect(figure(lab, "Proven optimum")).toHaveText("1,512");
  expect((await reportOf(lab)).results[1].proven_optimal).toBe(true);
});

test("100,000 jobs pack and draw", async ({ page }) => {
  const lab = await openLab(page, "packing", "100000-jobs");
  await expect(lab.locator(".finding")).toContainText("100,000 jobs");
  const colors = await lab.locator(".gallery canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colors).toBeGreaterThan(7);
});
