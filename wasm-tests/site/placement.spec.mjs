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

const machine = (lab, label) => lab.locator(".picture button.machine", { hasText: label });
const host = (lab, number) =>
  lab.locator(".picture").getByRole("group", { name: `Host ${number}`, exact: true });

test("dragging neighbours onto one host raises φ", async ({ page }) => {
  const lab = await openLab(page, "placement", "ring");
  await expect(figure(lab, "φ today")).toHaveText("57.6%");
  await expect(lab.locator(".picture .wire")).toHaveCount(4);
  await machine(lab, "A2").dragTo(host(lab, 1));
  await expect(host(lab, 1)).toContainText("Crowded");
  await machine(lab, "A3").dragTo(host(lab, 2));
  await expect(figure(lab, "φ today")).toHaveText("70.9%");
  await expect(lab.locator(".picture .wire")).toHaveCount(2);
  await expect(lab.locator('.machine[aria-pressed="true"]')).toHaveCount(0);
});

test("a finger drags a machine, and an overfull host says why", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 900 });
  const lab = await openLab(page, "placement", "tight-swap");
  await machine(lab, "A1").scrollIntoViewIfNeeded();
  await touchDrag(page, machine(lab, "A1"), host(lab, 2));
  await expect(lab.locator(".finding")).toContainText("Host 2 would need 8.75 GiB and has 8");
});

test("the keyboard moves and resizes a machine, and keeps its place", async ({ page }) => {
  const lab = await openLab(page, "placement", "linpack-medium");
  await machine(lab, "A1").focus();
  await page.keyboard.press("ArrowRight");
  await expect(host(lab, 2).locator(".machine")).toBeFocused();
  await page.keyboard.press("3");
  await expect(host(lab, 2).locator(".machine")).toHaveCount(2);
  await page.keyboard.press("ArrowRight");
  await expect(machine(lab, "A1")).toHaveAccessibleName("A1, 3 virtual processors, on host 3");
});

test("click then click moves a machine, and removing its host rehouses it", async ({ page }) => {
  const lab = await openLab(page, "placement", "linpack-small");
  await machine(lab, "A2").click();
  await host(lab, 4).locator(".bay").click();
  await expect(host(lab, 4).locator(".machine")).toHaveCount(1);
  await lab.getByRole("button", { name: "Let go" }).press("Enter");
  await expect(machine(lab, "A2")).toBeFocused();
  await lab.getByRole("button", { name: "Remove host 1" }).click();
  await settled(page);
  expect((await reportOf(lab)).today.hosts.map(({ processes }) => processes)).toEqual([4, 0, 4, 0, 0, 0, 0]);
});

test("key configurations follow the paper, and too large a search is refused", async ({ page }) => {
  const lab = await openLab(page, "placement", "linpack-small");
  await field(lab, "jobs[0].processes").fill("14");
  await expect(lab.getByRole("group", { name: "K1" })).toContainText("14 processes need 14 hosts");
  expect((await reportOf(lab)).key_configurations[0]).toEqual({
    k1: null,
    k2: [14, 0, 0, 0, 0, 0, 0, 0],
    k3: [4, 4, 4, 2, 0, 0, 0, 0],
  });
  await field(lab, "jobs[0].processes").fill("32");
  await lab.getByRole("checkbox", { name: "Exhaustive" }).check();
  await expect(lab.getByRole("alert")).toContainText("15,380,937 configurations");
});

test("a gene lights its machine, a child is bred, and the result is adopted", async ({ page }) => {
  const lab = await openLab(page, "placement");
  await lab.locator(".gene").first().hover();
  await expect(lab.locator(".machine.lit")).toHaveText("A1");
  await lab.locator(".chromosome").press("ArrowRight");
  await expect(lab.locator(".machine.lit")).toHaveText("B1");
  await lab.getByText("Breed one child").click();
  const player = lab.getByRole("group", { name: "Breeding" });
  for (const stage of ["second parent", "The cut falls", "Mutation"]) {
    await player.getByRole("button", { name: "Step forward" }).click();
    await expect(player).toContainText(stage);
  }
  await lab.locator(".picture").getByRole("button", { name: "Genetic" }).click();
  await lab.getByRole("button", { name: "Make this today’s" }).click();
  await expect(figure(lab, "Useful load today")).toHaveText("18.5 cores");
});

test("a swap needs a quick migration until the hosts have room", async ({ page }) => {
  const lab = await openLab(page, "placement", "tight-swap");
  await lab.getByText("The plan: from today").click();
  await expect(lab.getByText("It takes 1 live migration and 1 quick migration")).toBeVisible();
  await field(lab, "hosts[0].memory").fill("12");
  await field(lab, "hosts[1].memory").fill("12");
  await expect(lab.getByText(/It takes 2 live migrations.*No machine stops/)).toBeVisible();
});

test("pasted measurements decide what the filter returns", async ({ page }) => {
  const lab = await openLab(page, "placement", "linpack-small");
  await paste(lab, "key;phi\nK1;0,95\nK3;0,6");
  await expect(lab.locator(".finding")).toContainText("By your measurements");
  expect((await scenarioOf(lab)).jobs[0].measured).toHaveLength(2);
  await lab.getByText("The submission filter’s experiment").click();
  await lab.getByLabel("The experiment, step").press("End");
  await expect(lab.getByRole("group", { name: "The experiment" })).toContainText("Return 1");
});
