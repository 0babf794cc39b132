#!/usr/bin/env node
// The `allot` command. The build bundles it into lib/, beside the engine.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { grade, runFile } from "allot-lab";
import { readLesson } from "./lessons.mjs";
import { explanation, summary } from "./print.mjs";
import { serve } from "./serve.mjs";
import { writeSite } from "./site.mjs";

const USAGE = `allot run FILE [--lab NAME] [--why | --json]   solve a scenario, or a data file for that lab (- is standard input)
allot site DIR [--lessons FOLDER]              write the static site, with your own lessons
allot serve [DIR] [--port 8080]                serve the site on this computer only
allot grade FILE...                            mark hand-in files, as CSV
allot key LESSON [--seed 1]                    the answer key of a lab's lesson, or of a Markdown file`;

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

function only(files, what) {
  if (files.length !== 1) throw new Error(`Name one ${what}.\n\n${USAGE}`);
  return files[0];
}

function lessonOfLab(lab) {
  const labs = readdirSync(inPackage("lib/lessons")).map((file) => basename(file, ".md"));
  if (labs.includes(lab)) return inPackage(`lib/lessons/${lab}.md`);
  throw new Error(`There is no lesson “${lab}”. Name a .md file, or one of ${labs.join(", ")}.`);
}

const commands = {
  async run(files, { lab = "", json, why }) {
    const file = only(files, "file");
    const onNote = (note) => console.error(`Note: ${note}`);
    const report = await runFile(lab, readFileSync(file === "-" ? 0 : file), basename(file), { onNote });
    console.log(json ? JSON.stringify(report) : summary(report.headline, why));
  },

  async site(folders, { lessons }) {
    const folder = only(folders, "folder");
    await writeSite(inPackage("dist"), folder, lessons);
    console.log(`The site is in ${folder}. Any static host can serve it.`);
  },

  async serve([folder = inPackage("dist")], { port = "8080" }) {
    if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder.`);
    console.log(`Allot is at ${(await serve(folder, Number(port))).url}`);
  },

  async grade(files) {
    if (files.length === 0) throw new Error("Name the hand-in files.");
    const { csv, problems } = await grade(
      files.map((file) => ({ name: basename(file), text: textOrNothing(file) })),
    );
    process.stdout.write(csv);
    for (const problem of problems) console.error(problem);
    if (problems.length > 0) process.exitCode = 1;
  },

  async key(lessons, { seed = "1" }) {
    if (!/^\d+$/.test(seed)) throw new Error(`--seed takes a whole number, not “${seed}”.`);
    const lesson = only(lessons, "lesson");
    const { tasks } = await readLesson(lesson.endsWith(".md") ? lesson : lessonOfLab(lesson), Number(seed));
    const entry = (task, index) =>
      `Exercise ${index + 1}\n${explanation(task.prompt)}\nAn answer: ${task.solution}`;
    console.log(tasks.map(entry).join("\n\n"));
  },
};

/** One unreadable file must not stop the marking of the rest. */
function textOrNothing(file) {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    console.error(error.message);
    return "";
  }
}

async function main() {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }];
  const options = {
    lab: text,
    lessons: text,
    port: text,
    seed: text,
    json: flag,
    why: flag,
    help: { ...flag, short: "h" },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [name, ...rest] = positionals;
  if (values.help) return console.log(USAGE);
  if (!Object.hasOwn(commands, name)) throw new Error(`Choose a command.\n\n${USAGE}`);
  await commands[name](rest, values);
}

// A reader such as `head` may leave early.
process.stdout.on("error", () => process.exit());
await main().catch((error) => {
  const field = error.syscall ? "" : error.path;
  const trapped = error instanceof WebAssembly.RuntimeError;
  const message = trapped
    ? "The engine stopped, perhaps for lack of memory. Try a smaller scenario."
    : error.message;
  console.error(`allot: ${field ? `${field}: ` : ""}${message}`);
  process.exitCode = 1;
});
