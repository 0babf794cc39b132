import {
  expect,
  field,
  figure,
  openLab,
  paste,
  reportOf,
  scenarioOf,
  settled,
  test,
  touchDrag,
} from "./lab.mjs";

const card = (lab, name) => lab.locator(".stage .face", { hasText: name }).first();
const press = (lab, name) => lab.getByRole("button", { name, exact: true }).click();

test("with C = 400 the root is overloaded under one level, and no longer under two", async ({ page }) => {
  const lab = await openLab(page, "managers");
  await field(lab, "arrival_rate").fill("200");
  await field(lab, "c2").fill("400");
  await expect(lab.locator(".finding")).toContainText("Root is overloaded");
  await expect(card(lab, "Root")).toContainText("200%");
  await press(lab, "Add a level");
  await expect(card(lab, "Root")).toContainText("critical");
  await expect(card(lab, "Manager A")).toContainText("50%");
});

test("the tree is edited by keyboard alone", async ({ page }) => {
  const lab = await openLab(page, "managers");
  await card(lab, "Root").focus();
  await page.keyboard.press("+");
  await expect(card(lab, "Cluster 5")).toBeVisible();
  await expect(figure(lab, "Bottleneck")).toHaveText("100%");
  await page.keyboard.press("ArrowRight");
  await expect(card(lab, "Manager 1")).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(figure(lab, "Bottleneck")).toHaveText("80%");
  await expect(card(lab, "Root")).toBeFocused();
});

test("a cluster moves under another manager, dragged or from a menu", async ({ page }) => {
  const lab = await openLab(page, "managers", "two-levels");
  const sizes = async () => (await scenarioOf(lab)).tree.children.map(({ children }) => children.length);
  await card(lab, "Manager 1").dragTo(card(lab, "Manager B"));
  await expect.poll(sizes).toEqual([1, 3]);
  await settled(page);
  const under = lab.getByLabel("Under", { exact: true });
  await expect(card(lab, "Manager 4")).toHaveAttribute("aria-pressed", "true");
  await under.press("ArrowUp");
  await expect.poll(sizes).toEqual([2, 2]);
  await expect(under).toBeFocused();
});

test("on a phone a deep tree is an outline, and a finger drags the selected branch", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 900 });
  const lab = await openLab(page, "managers", "three-levels");
  const scroller = lab.locator(".picture .scroller");
  await expect.poll(() => scroller.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await card(lab, "Manager C").scrollIntoViewIfNeeded();
  await card(lab, "Manager 1").click();
  await touchDrag(page, card(lab, "Manager 1"), card(lab, "Manager C"));
  await expect
    .poll(async () => (await scenarioOf(lab)).tree.children[0].children[1].children)
    .toHaveLength(3);
});

test("the designer deepens the tree, and then says why none exists", async ({ page }) => {
  const lab = await openLab(page, "managers", "designer");
  await field(lab, "c2").fill("3200");
  await expect(figure(lab, "Fewest levels")).toHaveText("1");
  await field(lab, "c2").fill("800");
  await expect(figure(lab, "Fewest levels")).toHaveText("2");
  await field(lab, "c2").fill("799");
  await expect(lab.locator(".finding")).toContainText("needs C of at least 800");
});

test("a failure is kept in the scenario, and the tree heals with no job lost", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const lab = await openLab(page, "managers", "hot-spot");
  await card(lab, "Manager A").click();
  await press(lab, "Make it fail");
  await expect(card(lab, "Manager A")).toContainText("gone");
  await expect(lab.locator(".caption")).toContainText("Root takes the jobs of Manager A");
  await expect(figure(lab, "Jobs lost")).toHaveText("0");
  expect((await scenarioOf(lab)).tree.children[0].fails_at).toBeGreaterThan(0);
});

test("an overloaded queue grows as the film plays", async ({ page }) => {
  const lab = await openLab(page, "managers", "slow-root");
  const waiting = async () => Number(await lab.locator(".pile b").first().textContent());
  expect(await waiting()).toBeGreaterThan(350);
  await press(lab, "First step");
  await expect.poll(waiting).toBe(0);
  await press(lab, "Play");
  await expect.poll(waiting).toBeGreaterThan(10);
});

test("a tree of a thousand managers folds up and stays editable", async ({ page }) => {
  const lab = await openLab(page, "managers", "thousand-managers");
  for (const name of ["Manager A", "Manager B", "Cluster 2"]) await card(lab, name).click();
  await lab.getByLabel("Modules", { exact: true }).fill("7");
  await expect(lab.locator(".finding")).toContainText("Cluster 2 is overloaded");
  expect(await lab.locator(".station").count()).toBeLessThan(30);
  await lab.getByLabel("Modules", { exact: true }).fill("0");
  await expect(lab.locator(".selection .fault")).toContainText("must be from 1");
});

test("a pasted table becomes the tree, and its names stay text", async ({ page }) => {
  const lab = await openLab(page, "managers");
  await paste(lab, "Manager;Parent;Modules\n<b>Hub</b>;;\nПівніч;<b>Hub</b>;25\nSouth;<b>Hub</b>;30");
  await expect(card(lab, "<b>Hub</b>")).toContainText("40%");
  expect((await reportOf(lab)).clusters.map(({ modules }) => modules)).toEqual([25, 30]);
});

test("the target reads as a decimal, and a slider recovers from a huge value", async ({ page }) => {
  const lab = await openLab(page, "managers");
  await expect(field(lab, "target_utilisation")).toHaveValue("0.8");
  await field(lab, "arrival_rate").fill("1000000");
  await settled(page);
  await field(lab, "arrival_rate").fill("160");
  await lab.getByRole("slider", { name: "Arrivals" }).press("ArrowRight");
  await expect(field(lab, "arrival_rate")).toHaveValue("170");
});
