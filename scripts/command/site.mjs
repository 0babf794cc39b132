// Writes a copy of the site, with an instructor's own lessons in its pages.

import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readLesson } from "./lessons.mjs";
import { writeOfflineWorker } from "./offline.mjs";

async function readLessons(folder) {
  const lessons = {};
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".md"))) {
    const { name, markdown, lesson } = await readLesson(join(folder, file), 1);
    lessons[name] = { title: lesson.title, markdown };
  }
  return lessons;
}

export async function writeSite(built, folder, lessonFolder) {
  const lessons = lessonFolder && (await readLessons(lessonFolder));
  if (existsSync(join(folder, "index.html")) && !existsSync(join(folder, "allot.js"))) {
    throw new Error(`${folder} already holds another site's index.html. Choose a folder of its own.`);
  }
  cpSync(built, folder, { recursive: true });
  if (!lessons) return;
  const json = JSON.stringify(lessons).replaceAll("<", String.raw`\u003c`);
  for (const page of ["index.html", "embed.html", "allot-offline.html"]) {
    const html = readFileSync(join(built, page), "utf8");
    writeFileSync(
      join(folder, page),
      html.replace(
        "</head>",
        () => `<script type="application/json" id="allot-lessons">${json}</script></head>`,
      ),
    );
  }
  writeOfflineWorker(folder, built);
}
