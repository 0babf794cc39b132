// The lessons in this copy of Allot: one for each lab, and any that `allot site` has written into the page.

const builtIn = import.meta.glob<string>("../lessons/*.md", { query: "?raw", import: "default" });

type OwnLessons = Record<string, { title: string; markdown: string }>;

export const ownLessons = (): OwnLessons =>
  JSON.parse(document.getElementById("allot-lessons")?.textContent ?? "{}") as OwnLessons;

export async function lessonText(name: string): Promise<string> {
  const text = ownLessons()[name]?.markdown ?? (await builtIn[`../lessons/${name}.md`]?.());
  if (text === undefined) throw new Error(`There is no lesson “${name}”.`);
  return text;
}
