import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { needs } from "./host.mjs";
import { downloaded, expect, field, openLab, paste, reportOf, scenarioOf, settled, test } from "./lab.mjs";

const jobTimes = async (lab) => (await reportOf(lab)).results.map(({ mean_job_time }) => mean_job_time.mean);

test("fair lets the short job through, and a typed task changes the figures", async ({ page }) => {
  const lab = await openLab(page, "cluster", "short-job");
  await expect(lab.locator(".finding")).toHaveText(
    "Fair finishes jobs 20% sooner than FIFO: 20 s against 25 s.",
  );
  await field(lab, "executors[0].name").fill("");
  await expect.poll(async () => (await reportOf(lab))?.executors).toEqual(["Executor 1"]);
  await lab.getByRole("button", { name: "More about job 2" }).click();
  await lab.getByRole("button", { name: "More about stage 1" }).click();
  await field(lab, "jobs[1].stages[0].tasks[0].duration").fill("2");
  await expect.poll(() => jobTimes(lab)).toEqual([21, 12]);
  await field(lab, "jobs[1].stages[0].tasks[0].memory").fill("3");
  await expect(lab.getByRole("alert")).toContainText("1 core and 3 GiB fits no executor");
});

test("hoarding is a tragedy, and quotas cure it", async ({ page }) => {
  const lab = await openLab(page, "cluster", "commons");
  await lab.getByText("Does hoarding pay?").click();
  await expect(lab.getByText("a tragedy of the commons.")).toBeVisible();
  await lab.getByRole("checkbox", { name: /^Quotas/ }).check();
  await expect(lab.getByText(/When all hoard, a job’s time is [\d.]+% shorter/)).toBeVisible();
  expect((await reportOf(lab)).results[0].out_of_memory.mean).toBe(0);
});

test("a switch in mid-run replays from the link", async ({ page, context }) => {
  const lab = await openLab(page, "cluster", "stragglers");
  await lab.getByRole("group", { name: "Run to watch" }).getByRole("button", { name: "FIFO" }).click();
  await settled(page);
  await lab.getByLabel("The run, step").fill("20");
  await lab.getByLabel("Change in mid-run").selectOption("Change to Shapley");
  await lab.getByRole("button", { name: /^Switch at/ }).click();
  await expect(lab.getByRole("button", { name: "FIFO → Shapley", exact: true })).toBeVisible();
  const { at } = (await scenarioOf(lab)).switches[0];
  await lab.getByRole("slider", { name: "Time of switch 1" }).press("ArrowRight");
  await expect(field(lab, "switches[0].at")).toHaveValue(String(at + 1));
  const times = await jobTimes(await settled(page));
  expect(times[6]).toBeLessThan(times[0]);
  expect(times[6]).toBeGreaterThan(times[4]);

  await lab.getByRole("button", { name: "Share" }).click();
  const other = await context.newPage();
  await other.goto(await lab.getByRole("dialog").getByRole("textbox").first().inputValue());
  expect(await jobTimes(await settled(other))).toEqual(times);
});

test("a logged auction and a logged coalition open in their own labs", async ({ page }) => {
  for (const [preset, kind, opens, name] of [
    ["priorities", "VCG rounds", "auction", "auction"],
    ["stragglers", "Splits", "coalition", "coalitions"],
  ]) {
    const lab = await openLab(page, "cluster", preset);
    await lab.getByText("Decision log", { exact: true }).click();
    await lab.getByLabel("Kind", { exact: true }).selectOption(kind);
    await settled(page);
    await lab
      .getByRole("button", { name: `Open this ${opens}` })
      .first()
      .click();
    const guest = lab.locator("allot-lab");
    await expect(guest).toHaveAttribute("state", "ready");
    expect((await scenarioOf(guest)).lab).toBe(name);
  }
});

test("the log forgets an executor that has been removed", async ({ page }) => {
  const lab = await openLab(page, "cluster", "stragglers");
  await lab.getByText("Decision log", { exact: true }).click();
  await lab.getByRole("combobox", { name: "On executor" }).selectOption("Elm");
  await lab.getByRole("button", { name: "Remove executor 4" }).click();
  await expect(lab.getByRole("table", { name: "Decisions" })).toContainText("goes to Ash");
});

test("a run with too many tasks to draw has a close-up", async ({ page }) => {
  const lab = await openLab(page, "cluster", "commons");
  await field(lab, "streams[0].jobs").fill("1000");
  await expect(lab.getByRole("heading", { name: "FIFO: how busy each executor is" })).toBeVisible();
  await lab.getByRole("button", { name: /^Look closer/ }).click();
  await expect(lab.getByRole("heading", { name: "FIFO: tasks on cores" })).toBeVisible();
});

test("two stages that wait for each other are named", async ({ page }) => {
  const lab = await openLab(page, "cluster", "two-workers");
  await expect(lab.getByRole("table", { name: "Beside the paper" })).toContainText("145.2 ± 12.3");
  await lab.getByRole("button", { name: "More about stage 1" }).click();
  await lab.getByRole("checkbox", { name: "Stage 2" }).check();
  await expect(lab.getByRole("alert")).toContainText("stage 1 waits for stage 2, which waits for stage 1");
});

test("a gzipped Spark log and a pasted table are replayed", async ({ page }) => {
  const task = (finish) => ({
    Event: "SparkListenerTaskEnd",
    "Stage ID": 0,
    "Task End Reason": { Reason: "Success" },
    "Task Info": { "Launch Time": 1000, "Finish Time": finish },
  });
  const events = [{ Event: "SparkListenerJobStart", "Job ID": 0, "Stage IDs": [0] }, task(3000), task(8000)];
  const buffer = gzipSync(events.map((event) => JSON.stringify(event)).join("\n"));
  const lab = await openLab(page, "cluster", "short-job");
  await lab.getByRole("button", { name: "Open", exact: true }).click();
  await lab
    .locator('input[type="file"]')
    .setInputFiles({ name: "log.gz", mimeType: "application/gzip", buffer });
  await expect(lab.locator(".notice")).toContainText("the paper’s two are assumed");
  await expect.poll(() => jobTimes(lab)).toEqual([7, 7]);
  await paste(lab, "Job;Duration\nA;1,5\nB;2,5");
  await expect.poll(() => jobTimes(lab)).toEqual([2, 2]);
});

test("promtool checks and backfills the metrics, whatever the names", async ({ page }, info) => {
  needs("promtool");
  const names = ['a"} 1 # {b="c\\', "Робітник 😀, {x=1}", "two\nlines\\n\n# EOF", "\r\t\0"];
  const lab = await openLab(page, "cluster", "cure");
  await lab.evaluate((element, typed) => {
    const executors = element.scenario.executors.map((executor, at) => ({ ...executor, name: typed[at] }));
    element.scenario = { ...element.scenario, executors };
  }, names);
  await expect.poll(async () => (await reportOf(lab))?.executors).toEqual(names);
  await settled(page);
  const input = await downloaded(page, lab.getByRole("button", { name: "Save for Prometheus" }));
  const [file, blocks] = [info.outputPath("run.om"), info.outputPath("blocks")];
  writeFileSync(file, input);
  execFileSync("promtool", ["check", "metrics"], { input });
  execFileSync("promtool", ["tsdb", "create-blocks-from", "openmetrics", file, blocks]);
  // promtool will not read a database that has no folder for its write-ahead log.
  mkdirSync(`${blocks}/wal`, { recursive: true });
  const samples = String(execFileSync("promtool", ["tsdb", "dump", blocks]))
    .trim()
    .split("\n");
  expect(samples.length).toBe(String(input).match(/^allot_/gm).length);
  for (const name of names.slice(0, 3)) {
    expect(
      samples.some((sample) => sample.includes(`executor=${JSON.stringify(name)}`)),
      name,
    ).toBe(true);
  }
});
