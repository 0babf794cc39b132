// What a lesson and the instructors' page share.

import { html, LitElement, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { X } from "lucide";
import { faultOf, withPlace } from "../engine/types.ts";
import { iconButton } from "../kit/buttons.ts";
import { FocusKeeper } from "../kit/focus.ts";
import { typeset } from "../kit/working.ts";
import { styles } from "../styles/index.ts";
import { Appearance } from "../styles/theme.ts";
import pageStyles from "./teach.css?inline";

/** These stand only on Allot's own pages, so they need no shadow root, and print and search like any text. */
export abstract class Page extends LitElement {
  static override properties = { theme: {} };
  declare theme: string | null;

  readonly appearance = new Appearance(this);
  protected problem: string | undefined;

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
  }

  protected abstract content(): unknown;

  protected override createRenderRoot(): HTMLElement {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles + pageStyles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return this;
  }

  /** Does something that may be refused, and shows the reason if it is. */
  protected async attempt(work: () => void | Promise<void>): Promise<void> {
    this.problem = undefined;
    try {
      await work();
    } catch (error) {
      this.problem = withPlace(faultOf(error));
    }
    this.requestUpdate();
  }

  protected override render(): unknown {
    return html`<div class="allot page" .style=${this.appearance.variables}>
      ${this.content()}
      <div class="status">
        ${
          this.problem
            ? html`<div class="toast bad">
                <p role="alert">${this.problem}</p>
                ${iconButton(X, "Dismiss", () => void this.attempt(() => undefined))}
              </div>`
            : nothing
        }
      </div>
    </div>`;
  }
}

/** HTML that the engine made from Markdown, with no markup of the author's own left in it. */
export const prose = (markup: string): unknown =>
  guard([markup], () => {
    const block = Object.assign(document.createElement("div"), { className: "prose", innerHTML: markup });
    for (const math of block.querySelectorAll<HTMLElement>(".math")) {
      const display = math.classList.contains("math-display");
      if (display) Object.assign(math, { className: "formula", tabIndex: 0 });
      else keepWithPunctuation(math);
      void typeset(math.textContent, display).then((formula) => math.replaceChildren(formula));
    }
    for (const table of block.querySelectorAll("table")) {
      const scroller = Object.assign(document.createElement("div"), { className: "scroller", tabIndex: 0 });
      table.replaceWith(scroller);
      scroller.append(table);
    }
    return block;
  });

/** A browser may break the line between a formula and its full stop. */
function keepWithPunctuation(math: HTMLElement): void {
  const after = math.nextSibling;
  if (!(after instanceof Text) || !/^[-.,;:?)]/.test(after.data)) return;
  after.splitText(1);
  const together = Object.assign(document.createElement("span"), { className: "together" });
  math.replaceWith(together);
  together.append(math, after);
}
