import { expect, field, figure, openLab, paste, reportOf, scenarioOf, settled, test } from "./lab.mjs";

test("a typed bid moves the second price, and a first price invites a lie", async ({ page }) => {
  const lab = await openLab(page, "auction");
  await expect(figure(lab, "Revenue")).toHaveText("75");
  await expect(lab.getByText("No lie was found")).toBeVisible();
  await field(lab, "bidders[0].bids[0].amount").fill("80,5");
  await expect(figure(lab, "Revenue")).toHaveText("80.5");
  await lab.getByRole("combobox", { name: "Rule" }).selectOption("First price");
  await expect(lab.getByText("by bidding 80.51 in place of its true 90")).toBeVisible();
  await lab.getByRole("button", { name: "Try this lie" }).click();
  await expect(figure(lab, "Winner’s gain")).toHaveText("9.49");
});

test("a bid moved by keyboard leaves the true value where it was", async ({ page }) => {
  const lab = await openLab(page, "auction");
  await lab.getByRole("slider", { name: "Bid of Video", exact: true }).press("Shift+ArrowUp");
  await expect(figure(lab, "Revenue")).toHaveText("85");
  await page.keyboard.press("Shift+ArrowUp");
  await expect(figure(lab, "Winner’s gain")).toHaveText("−15");
  expect((await scenarioOf(lab)).bidders[3].bids[0]).toMatchObject({ amount: 95, value: 75 });
});

test("the English clock starts with everyone in and stops at the second price", async ({ page }) => {
  const lab = await openLab(page, "auction", "english");
  await expect(lab.locator(".caption")).toContainText("The clock stops at 75");
  await lab.getByRole("button", { name: "First step" }).click();
  await expect(lab.locator(".dial")).toContainText("4 of 4 still in");
});

test("executors tie under the paper’s bid, and the load-aware bid parts them", async ({ page }) => {
  const lab = await openLab(page, "auction", "executors");
  await expect(figure(lab, "Tied for lowest")).toHaveText("3 of 5");
  await field(lab, "executors[0].memory").fill("3");
  await expect(figure(lab, "Tied for lowest")).toHaveText("2 of 5");
  expect((await reportOf(lab)).tender.paper.bids).toEqual(["5/6", "3/4", "3/4", "5/4", null]);
  await lab.getByRole("button", { name: "Load-aware", exact: true }).click();
  await expect(lab.locator(".finding")).toContainText("E2 wins with a bid of 10 and is paid 30");
});

test("a VCG payment is explained, and survives renaming an item", async ({ page }) => {
  const lab = await openLab(page, "auction", "vcg");
  await lab.getByText("Items", { exact: true }).click();
  await lab.getByLabel("Name of item 2").fill("<b>TPU");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await reportOf(lab)).outcome[0].items).toEqual(["<b>TPU"]);
  await lab.getByRole("table", { name: "Outcome" }).getByRole("button", { name: "Why? Mail" }).click();
  await expect(lab.locator("dialog[open]")).toContainText("Its harm to them is 16 − 9 = 7");
  await page.keyboard.press("Escape");
  await lab.getByRole("group", { name: "Items in bid 1 of bidder 2" }).getByText("<b>TPU").click();
  await expect(figure(lab, "Winning bids")).toHaveText("15");
});

test("the bidders can be carried to every kind of goods", async ({ page }) => {
  const lab = await openLab(page, "auction", "stranded");
  await expect(figure(lab, "Stranded")).toHaveText("2 cores, 3 GiB");
  for (const [goods, label] of [
    ["Bundles of items", "Items left over"],
    ["A task, for which executors bid", "Task done after"],
    ["One item", "Winner’s gain"],
    ["CPU and memory under a capacity", "Stranded"],
  ]) {
    await lab.getByRole("combobox", { name: "On offer" }).selectOption(goods);
    await expect(figure(lab, label)).toBeVisible();
    await settled(page);
    expect((await reportOf(lab)).outcome[4].name).toBe("Render");
  }
});

test("a class’s bids are pasted from a spreadsheet", async ({ page }) => {
  const lab = await openLab(page, "auction");
  await paste(lab, "Student\tBid\nАня\t12,5\nBo\t14\nCy\t9");
  await expect(lab.locator(".finding")).toHaveText(
    "Bo wins with a bid of 14 and pays 12.5, the bid of the runner-up, Аня.",
  );
});

test("bots can be played, and earn 5/12 at the best reserve", async ({ page }) => {
  const lab = await openLab(page, "auction");
  await lab.getByRole("slider", { name: "Your bid" }).fill("120");
  await lab.getByRole("button", { name: "Bid 120" }).click();
  await expect(lab.getByText("you won and paid 120")).toBeVisible();
  await field(lab, "bots.reserve").fill("0.5");
  await expect(lab.getByRole("row", { name: "Second price, English" })).toContainText("0.4167");
});
