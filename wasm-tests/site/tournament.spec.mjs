import { expect, field, figure, openLab, paste, reportOf, scenarioOf, settled, test } from "./lab.mjs";

const press = (lab, name) => lab.getByRole("button", { name, exact: true }).click();

test("tit for tat wins long matches, and cheating wins short ones", async ({ page }) => {
  const lab = await openLab(page, "tournament");
  await expect(lab.locator(".finding")).toContainText("Tit for tat comes first with 2.76");
  await field(lab, "rounds").fill("4");
  await expect(lab.locator(".race li").first()).toContainText("Always defect");
  await press(lab, "Always defect");
  await expect(lab.locator(".race .runner")).toHaveCount(4);
  await lab.getByText("The ranking as a picture").click();
  await press(lab, "Data of The ranking");
  await expect(lab.getByRole("table", { name: "The ranking" }).getByRole("rowheader")).toHaveText(
    (await lab.locator(".race .runner").allTextContents()).map((text) => text.slice(1)),
  );
});

test("a stranger is played by hand and unmasked", async ({ page }) => {
  const lab = await openLab(page, "tournament", "masked-stranger");
  for (const move of ["Cooperate", "Defect", "Cooperate"]) await press(lab, move);
  await expect(figure(lab, "Suspects left")).toHaveText("1 of 6");
  await expect(figure(lab, "You")).toHaveText("8");
  await press(lab.getByRole("group", { name: "Who is behind the mask?" }), "Always defect");
  await expect(lab.locator(".finding")).toHaveText(
    "No, it is Prober. Always defect would not have chosen to cooperate in round 2.",
  );
});

test("a square of the heat map is explained and replayed by keyboard", async ({ page }) => {
  const lab = await openLab(page, "tournament");
  await lab.locator("allot-chart canvas").first().focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(lab.getByRole("dialog")).toContainText(
    "Tit for tat gets 19 from a match against Always defect",
  );
  await page.keyboard.press("Escape");
  await lab.getByRole("button", { name: "Replay Tit for tat against" }).press("Enter");
  await press(lab, "First step");
  await press(lab, "Step forward");
  await expect(lab.locator(".caption")).toContainText("Always defect trusts nobody: it defects.");
});

test("a pasted table enters, and a removed strategy takes its place in the replay with it", async ({
  page,
}) => {
  const lab = await openLab(page, "tournament", "one-slip");
  await paste(lab, "Name;CC;CD;DC;DD\n<b>Іра</b>;1;0,5;1;0\nBo;C;D;D;C");
  await lab.getByLabel("On the right", { exact: true }).selectOption("Bo");
  await lab.getByLabel("On the left", { exact: true }).selectOption("<b>Іра</b>");
  await expect(lab.locator(".seat").first()).toContainText("<b>Іра</b>");
  await press(lab, "Remove strategy 1");
  await field(lab, "own[0].cd").fill("1/4");
  await settled(page);
  expect(await scenarioOf(lab)).toMatchObject({
    pair: ["tit-for-tat", "own-1"],
    own: [{ name: "Bo", cd: 0.25 }],
  });
});

test("the cheats rise and fall, unless matches are short", async ({ page }) => {
  const lab = await openLab(page, "tournament", "rise-and-fall");
  await expect(lab.locator(".finding")).toContainText(
    /Always defect rises .* and falls, and Tit for tat leads/,
  );
  await press(lab, "First step");
  await expect(lab.locator(".census li").first()).toContainText("60%");
  await field(lab, "rounds").fill("3");
  await expect(figure(lab, "Commonest at the end")).toHaveText("Always defect");
});

test("a grudger keeps the peace from a discount factor of one half", async ({ page }) => {
  const lab = await openLab(page, "tournament");
  await press(lab, "Patience");
  await expect(figure(lab, "Cooperation holds from")).toHaveText("0.5");
  await field(lab, "discount").fill("0.49");
  await expect(lab.locator(".finding")).toContainText("it pays to cheat Grudger");
});

test("the dot on the reputation map moves by keyboard into the region where holding pays", async ({
  page,
}) => {
  const lab = await openLab(page, "tournament", "reputation");
  await expect(lab.locator(".finding")).toContainText("releasing is the best reply");
  const dot = lab.getByRole("slider", { name: "Forgetting factor and strictness" });
  for (const key of ["Shift+ArrowDown", "Shift+ArrowDown"]) await dot.press(key);
  await expect(lab.locator(".finding")).toContainText("The quota is too gentle");
  expect((await reportOf(lab)).headline.figures[0].value).toBe("64.8%");
});
