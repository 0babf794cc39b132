// The HTML that an instructor pastes into a page, or saves as one. A scenario's names stay text in all of it.

import offlineTemplate from "../offline.html?raw";

export interface Embedding {
  lab: string;
  title: string;
  json: string;
  /** The element's attributes, which are also the frame's parameters. */
  options: [name: string, value: string][];
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const attributes = (options: Embedding["options"]): string =>
  options.map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`)).join("");

const inlineScenario = (json: string): string =>
  `<script type="application/json">${json.replaceAll("<", String.raw`\u003c`)}</script>`;

export function frameSnippet({ lab, title, options }: Embedding, folder: string, fragment: string): string {
  const url = `${folder}embed.html?${new URLSearchParams([["lab", lab], ...options]).toString()}${fragment}`;
  return `<iframe src="${escaped(url)}" title="${escaped(title)}" width="100%" height="760" allow="clipboard-write"></iframe>`;
}

export function elementSnippet({ lab, json, options }: Embedding, folder: string): string {
  return [
    `<script src="${escaped(folder)}allot.js" defer></script>`,
    `<allot-lab lab="${lab}"${attributes(options)}>${inlineScenario(json)}</allot-lab>`,
  ].join("\n");
}

export function offlinePage({ lab, json, options }: Embedding, script: string): string {
  const site = `<allot-site lab="${lab}"${attributes(options)}>${inlineScenario(json)}</allot-site>`;
  return offlineTemplate
    .replace("<allot-site></allot-site>", () => site)
    .replace("<script></script>", () => `<script>${script}</script>`);
}
