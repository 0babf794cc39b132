// A lesson may show only some of a lab's details, which it names by their titles.

import { html } from "lit";

/** For the author, and so only before any edit: a student may well edit a detail away. */
export const missingSections = html`<p class="note missing-sections" hidden></p>`;

/** For after a render, since only then is it known which details this scenario has. */
export function showOnly(root: ParentNode, wanted: string[]): void {
  const titles: string[] = [];
  for (const detail of root.querySelectorAll<HTMLElement>(".details > :not(.missing-sections)")) {
    const title = detail.querySelector("h2, summary")?.textContent.trim() ?? "";
    detail.hidden = !wanted.includes(title);
    if (title) titles.push(title);
  }
  const missing = wanted.filter((title) => !titles.includes(title));
  const note = root.querySelector<HTMLElement>(".missing-sections");
  if (!note) return;
  note.hidden = missing.length === 0;
  note.textContent = `The lesson asks for ${quoted(missing)}, but this scenario has only ${quoted(titles)}.`;
}

const quoted = (titles: string[]): string => titles.map((title) => `“${title}”`).join(", ");
