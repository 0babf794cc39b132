import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { worksheet } from "allot-lab";
import { test } from "./host.mjs";
import { button, downloaded, expect, violations } from "./lab.mjs";

const keyTo = (name, seed) => worksheet(name, readFileSync(`www/lessons/${name}.md`, "utf8"), seed);

async function answer(exercise, text) {
  await exercise.waitFor();
  const box = exercise.getByRole("textbox");
  if (await box.count()) await box.fill(text);
  else await exercise.getByRole("radio", { name: text, exact: true }).check();
  await exercise.getByRole("button", { name: "Check" }).click();
}

for (const name of readdirSync("www/labs")) {
  test(`the ${name} lesson can be completed`, async ({ page }) => {
    const { lesson, tasks } = await keyTo(name, 2027);
    expect(tasks.length).toBeGreaterThanOrEqual(5);
    await page.goto(`?lab=${name}&lesson&seed=2027`);
    await expect(page.locator("[data-exercise]")).toHaveCount(tasks.length);
    for (const prediction of await page.locator(".predict").all())
      await prediction.getByRole("radio").first().check();

    const blocks = lesson.steps.flatMap((step) => step.blocks).flatMap((block) => block.lab ?? []);
    for (const [index, { sections, controls }] of blocks.entries()) {
      const lab = page.locator("allot-lab").nth(index);
      await lab.scrollIntoViewIfNeeded();
      await expect(lab).toHaveAttribute("state", "ready");
      await expect(lab.locator("h2:not([aria-level='3'])")).toHaveCount(0);
      if (sections)
        await expect(lab.locator(".details > :visible"), sections.join()).toHaveCount(sections.length);
      if (controls) await expect(lab.locator(".editor .control:visible").first(), controls).toBeVisible();
    }
    for (const explanation of await page.getByText("Explain it").all()) await explanation.click();
    for (const [index, { solution }] of tasks.entries())
      await answer(page.locator("[data-exercise]").nth(index), solution);
    await expect(page.locator(".score")).toHaveText(`${tasks.length} of ${tasks.length} solved`);
    for (const working of await page.locator("[data-exercise] summary").all()) await working.click();
    await expect(page.locator(".formula:not(:has(math)), .math:not(:has(math)), .temml-error")).toHaveCount(
      0,
    );
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await expect(page.locator("allot-lab").first()).toHaveAttribute("theme", colorScheme);
      expect(await violations(page), colorScheme).toEqual([]);
    }
  });
}

test("a wrong answer gets its reason, a hint and the solution, and all of it survives a reload", async ({
  page,
}) => {
  await page.goto("?lab=game&lesson");
  const exercise = page.locator('[data-exercise="mixed-equilibrium"]');
  await answer(exercise, "1 0");
  await expect(exercise).toContainText("by switching to");
  await exercise.getByRole("button", { name: "Give me a hint" }).click();
  await expect(exercise).toContainText("Choose p so that");
  await exercise.getByRole("button", { name: "Show the solution" }).click();
  const solution = (await exercise.getByText("An answer:").locator("..").innerText()).replace(
    "An answer: ",
    "",
  );
  const decimals = solution.split(" ").map((part) =>
    part
      .split("/")
      .reduce((top, bottom) => top / bottom)
      .toFixed(3),
  );
  await answer(exercise, decimals.join(" ").replaceAll(".", ","));
  await expect(exercise).toContainText("That is right");
  await expect(exercise.getByRole("textbox")).not.toBeEditable();
  await page.reload();
  await expect(page.locator(".score")).toHaveText("1 of 6 solved");

  await page.getByText("More ways to keep").click();
  await button(page, "Practise on new numbers").click();
  await expect(page.locator(".score")).toHaveText("0 of 6 solved");
  await button(page, "Go back to them").click();
  await expect(page.locator(".score")).toHaveText("1 of 6 solved");
});

test("a hand-in file is marked on the page and by the command, and resumes elsewhere", async ({
  page,
  host,
  browser,
}) => {
  const { tasks } = await keyTo("game", 5);
  await page.goto("?lab=game&lesson&seed=5");
  await answer(page.locator("[data-exercise]").first(), tasks[0].solution);
  await answer(page.locator("[data-exercise]").last(), "99");
  await expect(page.getByText("Not yet.")).toBeVisible();
  // Typed and never checked, which must neither be lost nor cost the mark.
  await page.locator("[data-exercise]").nth(4).getByRole("textbox").fill(tasks[4].solution);
  await page.reload();
  await button(page, "Save the hand-in file").click();
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.getByLabel("Your name").fill("=Іра");
  const files = [host.file("good.json"), host.file("broken.json")];
  writeFileSync(
    files[0],
    await downloaded(page, page.getByRole("button", { name: "Save the hand-in file" })),
  );
  writeFileSync(files[1], "{");

  await page.goto("?page=instructors");
  await page.getByLabel("Drop the hand-in files").setInputFiles(files[0]);
  await page.getByLabel("Drop the hand-in files").setInputFiles(files[1]);
  await expect(page.getByRole("alert")).toContainText("broken.json: Line 1");
  const marks = String(await downloaded(page, page.getByRole("button", { name: "Save the marks" })));
  expect(marks).toContain("good.json,'=Іра,game,5,2,6,3,0,,1,,,,1,0");
  expect(marks).toContain(execFileSync("node", ["lib/allot.js", "grade", files[0]], { encoding: "utf8" }));
  await page.getByLabel("Seed").fill("5");
  await expect(page.getByLabel("The address")).toHaveValue(/\?lab=game&lesson&seed=5$/);
  await page.getByRole("button", { name: "Show the key" }).click();
  await expect(page.locator(".right")).toHaveText(tasks.map(({ solution }) => `An answer: ${solution}`));
  expect(await violations(page)).toEqual([]);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(`${host.url}allot/?lab=game&lesson&seed=5`);
  // Of two answers the right one stays, whichever side it is on and however many attempts the other took.
  await answer(elsewhere.locator("[data-exercise]").last(), tasks[5].solution);
  for (const wrong of ["98", "99"]) await answer(elsewhere.locator("[data-exercise]").nth(4), wrong);
  await elsewhere.getByText("More ways to keep").click();
  await elsewhere.getByLabel("Go on from").setInputFiles(files[0]);
  await expect(elsewhere.locator(".score")).toHaveText("3 of 6 solved");
  await elsewhere.close();
});

test("an instructor's own lesson embeds, and tells its parent the score", async ({ page, host }) => {
  const scenario = {
    row: [
      [3, 1],
      [4, 2],
    ],
    column: [
      [3, 4],
      [1, 2],
    ],
  };
  mkdirSync(host.file("lessons"));
  writeFileSync(
    host.file("lessons/week-3.md"),
    [
      "---",
      "lab: game",
      "---",
      "# Week 3 </script>",
      "```exercise",
      JSON.stringify({ name: "price-of-anarchy", scenario }),
      "```",
    ].join("\n"),
  );
  execFileSync("node", ["lib/allot.js", "site", host.file("allot"), "--lessons", host.file("lessons")]);
  await page.goto(`${host.url}allot/`);
  await expect(page.getByRole("link", { name: "Week 3" })).toBeVisible();

  const listener =
    '<script>onmessage = ({ data }) => data.type === "allot:score" && (document.title = data.right + "/" + data.total)</script>';
  writeFileSync(
    host.file("course.html"),
    `${listener}<iframe src="allot/embed.html?lesson=week-3" width="900" height="800"></iframe>`,
  );
  await page.goto(`${host.url}course.html`);
  await answer(page.frameLocator("iframe").locator("[data-exercise]"), "3/2");
  await expect(page).toHaveTitle("1/1");
});

test("a slip in a lesson's lab block is shown to its author", async ({ page, host }) => {
  mkdirSync(host.file("lessons"));
  const publish = (block) => {
    const lines = ["---", "lab: game", "---", "# Week 4", "```lab", JSON.stringify(block), "```"];
    writeFileSync(host.file("lessons/week-4.md"), lines.join("\n"));
    const command = ["lib/allot.js", "site", host.file("allot"), "--lessons", host.file("lessons")];
    return spawnSync("node", command, { encoding: "utf8" }).stderr;
  };
  expect(publish({ preset: "stag" })).toMatch(/week-4.md: Line 5: .*no preset “stag”.*stag-hunt/);
  expect(publish({ set: { fien: 1 } })).toMatch(/week-4.md: Line 5: .*fien/);
  expect(publish({ sections: ["What a fine dose"] })).toBe("");
  await page.goto(`${host.url}allot/?lesson=week-4`);
  await expect(page.getByText(/asks for “What a fine dose”.*“What a fine does”/)).toBeVisible();
});

test("a lesson prints as a worksheet, with its exercises and without their answers", async ({ page }) => {
  await page.goto("embed.html?lab=game&lesson");
  await expect(page.locator("[data-exercise]:visible")).toHaveCount(6);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("[data-exercise]:visible")).toHaveCount(6);
  await expect(page.locator("allot-lab:visible, .explain:visible, button:visible")).toHaveCount(0);
});
