import { html, nothing } from "lit";
import { copyBox } from "../kit/download.ts";
import { note } from "../kit/panels.ts";
import { home } from "./home.ts";
import { toFragment } from "./link.ts";
import type { Workbench } from "./workbench.ts";

export async function shareDialog({ lab, equipment }: Workbench): Promise<() => unknown> {
  const fragment = await toFragment(lab.json);
  if (!fragment)
    return () => html`<p>This scenario is too large for a link. Use Save, and send the file.</p>`;
  const link = new URL(`?lab=${equipment.name}${fragment}`, home.site).href;
  return () =>
    html`<p>
        This link opens the scenario on your screen. The numbers are in the link itself: nothing is uploaded.
      </p>
      ${home.folder ? nothing : note("It leads to this file on this computer. To reach someone else, send them a saved scenario.")}
      ${copyBox("Link", link, 4)}`;
}
