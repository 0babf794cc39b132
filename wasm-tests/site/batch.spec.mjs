import { gzipSync } from "node:zlib";
import { downloaded, expect, field, figure, openLab, paste, reportOf, settled, test } from "./lab.mjs";

const startsOf = async (lab) => (await reportOf(lab)).results.map(({ starts }) => starts);

test("pasted jobs show that EASY protects only the head", async ({ page }) => {
  const lab = await openLab(page, "batch");
  await paste(lab, "submit,runtime,processors\n0,10,6\n1,10,8\n2,10,10\n3,30,2");
  await expect
    .poll(() => startsOf(lab))
    .toEqual([
      [0, 10, 20, 30],
      [0, 10, 33, 3],
      [0, 10, 20, 30],
    ]);
  await field(lab, "jobs[3].runtime").fill("17");
  await expect.poll(async () => (await startsOf(lab))[2]).toEqual([0, 10, 20, 3]);
});

test("a job chosen by keyboard says what blocked it, and the decisions show the same", async ({ page }) => {
  const lab = await openLab(page, "batch");
  await lab.getByRole("img", { name: /^FCFS/ }).focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expect(lab.getByRole("dialog")).toContainText("B is ahead of it and does not fit");
  await page.keyboard.press("Escape");
  await lab.getByLabel("Policy to follow").selectOption("EASY");
  await lab.getByLabel("Decisions, step").fill("3");
  await expect(lab.locator(".caption")).toContainText("D starts, ahead of B");
});

test("a changed estimate names who pays, and can be kept", async ({ page }) => {
  const lab = await openLab(page, "batch", "padded-estimate");
  await lab.getByLabel("Job", { exact: true }).selectOption("C");
  await lab.getByRole("slider", { name: /^Estimate/ }).fill("-1");
  await expect(lab.getByText("1 other loses 27 s")).toBeVisible();
  await lab.getByRole("button", { name: "Keep this estimate" }).press("Enter");
  await expect(field(lab, "jobs[2].estimate")).toHaveValue("12.5");
  await expect((await settled(page)).locator(".details :focus")).toHaveCount(1);
});

test("the criteria decide among the slides' plans", async ({ page }) => {
  const lab = await openLab(page, "batch", "seven-plans");
  await expect(figure(lab, "Best plan")).toHaveText("Backfill_mod");
  await lab.getByRole("checkbox", { name: "Mean wait" }).uncheck();
  await field(lab, "weights.idle_share").fill("0");
  await expect(figure(lab, "Best plan")).toHaveText("Smart");
  const generate = lab.getByRole("checkbox", { name: "Generate a workload" });
  await generate.press("Space");
  await expect(field(lab, "workload.jobs")).toBeVisible();
  await expect(generate).toBeFocused();
});

test("a refused job is split once it is loosely coupled", async ({ page }) => {
  const lab = await openLab(page, "batch", "unlike-clusters");
  await expect(lab.locator(".finding")).toContainText("2 jobs are refused");
  await lab.getByRole("button", { name: "More about job 6" }).click();
  await field(lab, "jobs[5].coupling").fill("0.3");
  await expect(lab.locator(".finding")).toContainText("1 job is refused");
});

test("a dropped trace shows three schedules, and a broken one changes nothing", async ({ page }) => {
  const lab = await openLab(page, "batch");
  const drop = (name, bytes) =>
    lab.locator(".lab").evaluate(
      (element, file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
        element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      { name, bytes: [...bytes] },
    );
  const record = (_, job) => `${job + 1} ${40 * job} -1 ${job % 97} ${1 + (job % 13)}${" -1".repeat(13)}`;
  const trace = `; MaxProcs: 16\n${Array.from({ length: 3000 }, record).join("\n")}`;
  await drop("trace.swf.gz", gzipSync(trace));
  await expect(lab.locator(".notice")).toContainText("31 records were left out");
  await expect(lab.locator(".gantts h3")).toHaveText([/^FCFS/, /^EASY/, /^Conservative/]);
  await drop("cut.swf", gzipSync(`${trace}\n3001 5`));
  await expect(lab.locator(".notice")).toContainText("Line 3002");
  expect((await reportOf(await settled(page))).jobs).toBe(2969);
});

test("the schedule is saved, and the pool opens in the packing lab", async ({ page }) => {
  const lab = await openLab(page, "batch");
  const file = await downloaded(page, lab.getByRole("button", { name: "Save the schedule" }));
  expect(String(file)).toContain("4,D,,3,10,2,10,Cluster 1,3,13,0,completed");
  await lab.getByRole("button", { name: "Open in the packing lab" }).click();
  await expect(page.locator('input[data-path="jobs[0].time"]')).toHaveValue("12");
});
