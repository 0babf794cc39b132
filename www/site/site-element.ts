// <allot-site>: the header, the home page, and the page around a lab.

import { html, LitElement, nothing, unsafeCSS } from "lit";
import { Moon, Sun } from "lucide";
import { faultOf } from "../engine/types.ts";
import type { AllotLab } from "../frame/lab-element.ts";
import { fromFragment, hasScenario } from "../frame/link.ts";
import { iconButton } from "../kit/buttons.ts";
import { styles } from "../styles/index.ts";
import { Appearance, variablesOf } from "../styles/theme.ts";
import { type LabInfo, labInfo } from "./catalogue.ts";
import { homePage, labs } from "./home-page.ts";
import { parameter } from "./parameters.ts";
import { logo } from "./pictures.ts";
import siteStyles from "./site.css?inline";

const THEME_KEY = "allot theme";

/** The lab is a child in the page's own DOM, where scripts and tests can find it. */
export class AllotSite extends LitElement {
  static override styles = [unsafeCSS(styles), unsafeCSS(siteStyles)];
  static override properties = { theme: {} };
  declare theme: string | null;

  readonly #appearance = new Appearance(this);
  readonly #info = labInfo(parameter("lab"));
  #lab: AllotLab | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.theme = parameter("theme") ?? remembered();
    if (!this.#info) return;
    document.title = `${this.#info.title} · Allot`;
    const lab = (this.#lab = document.createElement("allot-lab") as AllotLab);
    lab.setAttribute("lab", this.#info.name);
    const preset = parameter("preset");
    if (preset) lab.setAttribute("preset", preset);
    this.append(lab);
    const started = lab.start();
    const follow = (): void => void started.then(() => followLink(lab));
    addEventListener("hashchange", follow);
    follow();
  }

  #switchTheme(): void {
    this.theme = this.#appearance.name === "dark" ? "light" : "dark";
    remembered(this.theme);
  }

  #labPage({ title, question }: LabInfo): unknown {
    return html`<div class="title">
        <h1>${title}</h1>
        <p>${question}</p>
      </div>
      <slot></slot>`;
  }

  protected override render(): unknown {
    const dark = this.#appearance.name === "dark";
    const link = ({ name, title }: LabInfo): unknown =>
      html`<a href="?lab=${name}" aria-current=${name === this.#info?.name ? "page" : nothing}>${title}</a>`;
    return html`<div class="allot site" .style=${this.#appearance.variables}>
      <header>
        <a class="brand" href="?"><svg viewBox="0 0 24 24" aria-hidden="true">${logo}</svg>Allot</a>
        <nav aria-label="Labs">${this.#info ? labs.map(link) : nothing}</nav>
        ${iconButton(dark ? Sun : Moon, dark ? "Light theme" : "Dark theme", () => this.#switchTheme())}
      </header>
      <main>${this.#info ? this.#labPage(this.#info) : homePage()}</main>
    </div>`;
  }

  protected override updated(): void {
    document.documentElement.style.cssText = `${variablesOf(this.#appearance.name)} background: var(--ground)`;
    this.#lab?.setAttribute("theme", this.#appearance.name);
    const current = this.renderRoot.querySelector<HTMLElement>("nav [aria-current]");
    current?.parentElement?.scrollTo(current.offsetLeft - 160, 0);
  }
}

/** Opens a link's scenario as new work, then clears the address, so that a reload keeps later edits. */
async function followLink(lab: AllotLab): Promise<void> {
  const { hash, pathname, search } = location;
  if (!hasScenario(hash)) return;
  const open = async (): Promise<string | undefined> => lab.bench?.open(fromFragment(hash));
  const problem = await open().catch((error: unknown) => faultOf(error).message);
  if (problem) lab.notify({ tone: "bad", lines: [`The link was not opened. ${problem}`] });
  else history.replaceState(null, "", pathname + search);
}

function remembered(theme?: string): string | null {
  try {
    if (theme) localStorage.setItem(THEME_KEY, theme);
    return localStorage.getItem(THEME_KEY);
  } catch {
    return null;
  }
}
