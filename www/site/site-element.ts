// <allot-site>: the header, the home page, and the page around a lab.

import { html, LitElement, nothing, unsafeCSS } from "lit";
import { GraduationCap, Moon, Sun } from "lucide";
import { faultOf } from "../engine/types.ts";
import { AllotLab } from "../frame/lab-element.ts";
import { fromFragment, hasScenario } from "../frame/link.ts";
import { recall, remember } from "../frame/memory.ts";
import { icon, iconButton } from "../kit/buttons.ts";
import { styles } from "../styles/index.ts";
import { Appearance, variablesOf } from "../styles/theme.ts";
import { type LabInfo, labInfo } from "./catalogue.ts";
import { homePage, labs } from "./home-page.ts";
import { lessonInAddress, parameter } from "./parameters.ts";
import { logo } from "./pictures.ts";
import siteStyles from "./site.css?inline";

const THEME_KEY = "allot theme";

/** The lab is a child in the page's own DOM, where scripts and tests can find it. */
export class AllotSite extends LitElement {
  static override styles = [unsafeCSS(styles), unsafeCSS(siteStyles)];
  static override properties = { theme: {} };
  declare theme: string | null;

  readonly #appearance = new Appearance(this);
  readonly #lesson = lessonInAddress();
  readonly #page = parameter("page");
  #info: LabInfo | undefined;
  #content: HTMLElement | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    document.body.style.margin = "0";
    this.theme = parameter("theme") ?? this.getAttribute("theme") ?? recall(THEME_KEY);
    // A downloaded file names the lab that it opens on.
    const own = location.search === "" ? this.getAttribute("lab") : null;
    this.#info = labInfo(parameter("lab") ?? own);
    if (this.#info) document.title = `${this.#info.title} · Allot`;
    void this.#fill();
  }

  async #fill(): Promise<void> {
    if (this.#lesson !== undefined) {
      this.#content = (await import("../teach/lesson-element.ts")).lessonElement(this.#lesson);
    } else if (this.#page === "instructors") {
      this.#content = (await import("../teach/instructors-element.ts")).instructorsElement();
    } else if (this.#info) {
      this.#content = this.#lab(this.#info.name);
    }
    if (this.#content) this.append(this.#content);
    this.requestUpdate();
  }

  #lab(name: string): AllotLab {
    const lab = new AllotLab();
    const [preset, scenario] = [parameter("preset"), this.querySelector("script")];
    lab.setAttribute("lab", name);
    if (preset) lab.setAttribute("preset", preset);
    else if (scenario && name === this.getAttribute("lab")) {
      // A downloaded file brings what was chosen in the Embed dialog.
      lab.append(scenario);
      for (const { name: option, value } of this.attributes) lab.setAttribute(option, value);
    }
    const started = lab.start();
    const follow = (): void => void started.then(() => followLink(lab));
    addEventListener("hashchange", follow);
    follow();
    return lab;
  }

  #switchTheme(): void {
    this.theme = this.#appearance.name === "dark" ? "light" : "dark";
    remember(THEME_KEY, this.theme);
  }

  #main(): unknown {
    if (this.#lesson !== undefined || this.#page === "instructors") return html`<slot></slot>`;
    if (!this.#info) return homePage();
    const { name, title, question } = this.#info;
    return html`<div class="title">
        <h1>${title}</h1>
        <p>${question}</p>
        <a class="button" href="?lab=${name}&lesson">${icon(GraduationCap)} Take the lesson</a>
      </div>
      <slot></slot>`;
  }

  protected override render(): unknown {
    const dark = this.#appearance.name === "dark";
    const link = ({ name, title }: LabInfo): unknown =>
      html`<a
        href="?lab=${name}"
        aria-current=${name !== this.#info?.name ? nothing : this.#lesson ? "true" : "page"}
        >${title}</a
      >`;
    return html`<div class="allot site" .style=${this.#appearance.variables}>
      <header>
        ${this.#info || this.#lesson ? html`<button type="button" class="button skip" @click=${() => this.renderRoot.querySelector("main")?.focus()}>Skip the menu</button>` : nothing}
        <a class="brand" href="?page=home"><svg viewBox="0 0 24 24" aria-hidden="true">${logo}</svg>Allot</a>
        <nav aria-label="Labs" @focusin=${showWhole}>
          ${this.#info || this.#lesson ? labs.map(link) : html`<a class="last" href="?page=instructors">For instructors</a>`}
        </nav>
        ${iconButton(dark ? Sun : Moon, dark ? "Light theme" : "Dark theme", () => this.#switchTheme())}
      </header>
      <main tabindex="-1">${this.#main()}</main>
    </div>`;
  }

  protected override updated(): void {
    document.documentElement.style.cssText = `${variablesOf(this.#appearance.name)} background: var(--ground)`;
    this.#content?.setAttribute("theme", this.#appearance.name);
    const current = this.renderRoot.querySelector<HTMLElement>("nav [aria-current]");
    current?.parentElement?.scrollTo(current.offsetLeft - 160, 0);
  }
}

/** Opens a link's scenario, then clears the address, so that a reload keeps later edits. */
async function followLink(lab: AllotLab): Promise<void> {
  const { hash, pathname, search } = location;
  if (!hasScenario(hash) || !lab.bench) return;
  const open = async (): Promise<string | undefined> => lab.bench?.open(fromFragment(hash), "", false);
  const problem = await open().catch((error: unknown) => faultOf(error).message);
  if (problem) lab.notify({ tone: "bad", lines: [`The link was not opened. ${problem}`] });
  else history.replaceState(null, "", pathname + search);
}

/** A browser leaves a link where it is if any sliver of it shows. */
const showWhole = ({ target }: Event): void =>
  (target as Element).scrollIntoView({ block: "nearest", inline: "nearest" });
