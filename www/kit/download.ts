// Getting things out of the page, also where a sandbox forbids downloads and the clipboard.

import { html } from "lit";
import { Copy } from "lucide";
import { button } from "./buttons.ts";

export interface Unsaved {
  name: string;
  text: string;
  picture?: string;
}

/** `cause` is the click. A PNG's `content` is its data URL. */
export function download(
  cause: Pick<Event, "target">,
  title: string,
  extension: string,
  content: string,
): void {
  const name = `${title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 80)}.${extension}`;
  const picture = extension === "png" ? content : undefined;
  const href = picture ?? URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // A frame is not told when its download is blocked, so it offers a copy as well.
  if (window !== top) {
    const detail: Unsaved = { name, text: content, picture };
    cause.target?.dispatchEvent(new CustomEvent("allot-unsaved", { detail, bubbles: true, composed: true }));
  }
}

export function copyBox(label: string, text: string, rows: number): unknown {
  const copy = async (event: Event): Promise<void> => {
    const box = (event.currentTarget as Element).closest(".copy");
    const say = (words: string): void => box?.querySelector("output")?.replaceChildren(words);
    box?.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(text);
      say("Copied.");
    } catch {
      say("The text is selected: press Ctrl+C to copy it.");
    }
  };
  return html`<div class="copy">
    <label class="field"
      ><span>${label}</span><textarea readonly rows=${rows} .value=${text}></textarea>
    </label>
    <div class="buttons">
      ${button("Copy", (event) => void copy(event), { icon: Copy, primary: true })}<output></output>
    </div>
  </div>`;
}
