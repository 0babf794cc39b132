import { expect, field, figure, openLab, paste, reportOf, settled, test } from "./lab.mjs";

test("the three executors get 8/3, 11/3 and 5/3, until a value is typed", async ({ page }) => {
  const lab = await openLab(page, "coalitions");
  await expect(figure(lab, "Shapley value")).toHaveText("8/3, 11/3, 5/3");
  await lab.getByRole("button", { name: "Why? A", exact: true }).click();
  await expect(lab.getByRole("dialog").getByRole("row", { name: /^B \+ C/ })).toContainText("1/3");
  await page.keyboard.press("Escape");
  await lab.getByText("Every coalition’s value").click();
  const coalitions = lab.getByRole("table", { name: "Coalitions" }).getByRole("rowheader");
  await expect(coalitions).toHaveText(["A", "B", "C", "A + B", "A + C", "B + C", "A + B + C"]);
  await field(lab, "game.values.A+B+C").fill("9");
  await expect(figure(lab, "Shapley value")).toHaveText("3, 4, 2");
});

test("players are added, renamed and removed without losing a value", async ({ page }) => {
  const lab = await openLab(page, "coalitions");
  await lab.getByRole("button", { name: "Add player" }).click();
  await expect(figure(lab, "Shapley value")).toHaveText("8/3, 11/3, 5/3, 0");
  await lab.getByLabel("Name of player 1").fill("B");
  await expect(lab.locator(".fault").first()).toContainText("used twice");
  await lab.getByLabel("Name of player 1").fill("<b>Bo");
  await lab.getByRole("button", { name: "Remove player 3" }).click();
  await expect(lab.locator(".finding")).toContainText("5/2 to <b>Bo, 7/2 to B and 0 to D");
});

test("the point in the triangle names who would walk out, by keyboard and by mouse", async ({ page }) => {
  const lab = await openLab(page, "coalitions");
  const [point, verdict] = [lab.getByRole("slider", { name: "Your shares" }), lab.locator(".verdict")];
  await expect(verdict).toContainText("A and B would walk out");
  await expect(point).toHaveAttribute("aria-valuetext", "A 2.05, B 3.2, C 2.75");
  for (let press = 0; press < 7; press++) await point.press("Shift+ArrowLeft");
  await expect(verdict).toContainText("A and C would walk out");
  await point.hover();
  const plot = await lab.locator("canvas").first().boundingBox();
  await page.mouse.down();
  await page.mouse.move(plot.x + plot.width / 2, plot.y + plot.height * 0.62, { steps: 3 });
  await page.mouse.up();
  await expect(verdict).toContainText("Nobody would walk out");
});

test("the point stops in the corner that is the gloves’ whole core", async ({ page }) => {
  const lab = await openLab(page, "coalitions", "gloves");
  const point = lab.getByRole("slider", { name: "Your shares" });
  for (const key of ["Down", "Right", "Right", "Right"]) await point.press(`Shift+Arrow${key}`);
  await expect(lab.locator(".verdict")).toContainText("Nobody would walk out");
});

test("typed shares of a runway are tested against every coalition", async ({ page }) => {
  const lab = await openLab(page, "coalitions", "airport");
  await expect(lab.locator(".verdict")).toContainText("Nobody would walk out");
  await lab.getByLabel("Share of Trainer").fill("eight");
  await expect(lab.getByRole("alert")).toContainText("is not a number");
  await lab.getByLabel("Share of Trainer").fill("8,5");
  await expect(lab.locator(".verdict")).toContainText(
    "Jet would walk out, to pay 13 on their own instead of 15.5",
  );
});

test("an empty core shows its proof, and fills when the whole is worth enough", async ({ page }) => {
  const lab = await openLab(page, "coalitions", "no-deal");
  await expect(lab.getByText("at least 135, and there is only 120")).toBeVisible();
  await field(lab, "game.values.Ads+Maps+Search").fill("135");
  await expect(figure(lab, "Core")).toHaveText("Not empty");
});

test("orders of arrival are played step by step", async ({ page }) => {
  const lab = await openLab(page, "coalitions");
  await lab.getByRole("button", { name: "First step" }).click();
  await lab.getByRole("button", { name: "Step forward" }).click();
  await expect(lab.locator(".player .caption")).toContainText("B takes the coalition from 2 to 6");
});

test("a pasted vote is counted, and a missing coalition is named", async ({ page }) => {
  const lab = await openLab(page, "coalitions");
  await paste(lab, "Party;Seats\nКрасные;50\nBlue;49\nGreen;1");
  await expect(figure(lab, "Shapley value")).toHaveText("2/3, 1/6, 1/6");
  await paste(lab, "coalition,value\nA,1\nB,2");
  await expect(lab.getByText("The coalition A+B has no value").first()).toBeVisible();
});

test("forty tenants are sampled, and more orders narrow the interval", async ({ page }) => {
  const lab = await openLab(page, "coalitions", "forty-tenants");
  const width = async () => (await reportOf(lab)).sampled_shapley.map(({ low, high }) => high - low)[0];
  const before = await width();
  await field(lab, "samples").fill("8000");
  await expect.poll(async () => (await width()) / before).toBeCloseTo(0.5, 1);
  await expect((await settled(page)).getByText("The estimate for T1", { exact: true })).toBeVisible();
});
