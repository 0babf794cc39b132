// <allot-lab>: one lab in a shadow root. docs/embedding.md describes its interface.

import type { Why } from "#types/shared.ts";
import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { encoded } from "../engine/bytes.ts";
import { type Envelope, type Fault, faultOf, type LabTypes, withPlace } from "../engine/types.ts";
import { FocusKeeper } from "../kit/focus.ts";
import { styles } from "../styles/index.ts";
import { Appearance } from "../styles/theme.ts";
import { Announcer } from "./announcer.ts";
import { Dialogs } from "./dialogs.ts";
import { Keeper } from "./keeper.ts";
import type { Host } from "./lab.ts";
import { layout } from "./layout.ts";
import { type Notice, noticeView, spoken } from "./messages.ts";
import { showOnly } from "./sections.ts";
import { equip, fingerprint, type Given, givenTo, labNamedIn, opened } from "./start.ts";
import { labNames } from "./view.ts";
import { Workbench } from "./workbench.ts";

export class AllotLab extends LitElement implements Host {
  static override styles = unsafeCSS(styles);
  static override properties = {
    lab: { reflect: true },
    src: { reflect: true },
    preset: { reflect: true },
    theme: {},
    hide: {},
    controls: {},
    locked: { type: Boolean },
    sections: { attribute: false },
    inline: { attribute: "scenario" },
  };

  declare lab: string | null;
  declare src: string | null;
  declare preset: string | null;
  declare theme: string | null;
  declare hide: string | null;
  declare controls: string | null;
  declare locked: boolean;
  /** The titles of the only details to show, for a lesson. */
  declare sections: string[] | undefined;

  /** Whether it stands in a lesson's step, whose heading must outrank its own. */
  isInStep = false;
  bench: Workbench | undefined;
  notice: Notice | undefined;
  /** Whether the student has asked for answers that the page hides. */
  revealed = false;
  readonly dialogs = new Dialogs(this);
  readonly appearance = new Appearance(this);
  /** What the page gave that could not be opened. */
  #refusal: Fault | undefined;
  #assigned: Envelope | undefined;
  #opening: object | undefined;
  #announced: unknown;
  readonly #waiting: (() => void)[] = [];
  readonly #announcer = new Announcer(() => this.bench?.describe());
  #warned = false;
  #sheet = new CSSStyleSheet();
  readonly #watcher = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && void this.start(),
    { rootMargin: "300px" },
  );

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
    // A page may set the scenario before this class is defined, which hides the accessor.
    const early = Object.getOwnPropertyDescriptor(this, "scenario");
    if (early && Reflect.deleteProperty(this, "scenario")) this.#assigned = early.value as Envelope;
  }

  get scenario(): Envelope | undefined {
    const json = this.#opening ? undefined : this.bench?.lab.json;
    return json === undefined ? this.#assigned : (JSON.parse(json) as Envelope);
  }

  set scenario(scenario: Envelope) {
    this.#assigned = scenario;
    if (this.isConnected) void this.start();
  }

  get report(): LabTypes["report"] | undefined {
    return this.bench?.lab.solved?.report;
  }

  get error(): Fault | undefined {
    return this.#refusal ?? this.bench?.lab.fault;
  }

  get concealed(): boolean {
    return this.hides("answers") && !this.revealed;
  }

  get state(): "loading" | "running" | "ready" | "error" {
    if (this.#opening) return this.bench ? "running" : "loading";
    if (this.bench?.lab.solver.running) return "running";
    if (this.error) return "error";
    return this.bench ? "ready" : "loading";
  }

  /** Starts now, without waiting to be scrolled into view. */
  async start(): Promise<void> {
    this.#watcher.disconnect();
    const opening = (this.#opening = {});
    this.#refusal = undefined;
    this.requestUpdate();
    try {
      // Attributes set in the same breath as this call are part of it.
      await this.updateComplete;
      if (opening !== this.#opening) return;
      await this.#open(() => opening === this.#opening);
    } catch (error) {
      if (opening === this.#opening) this.#refuse(error);
    }
    if (opening === this.#opening) this.#opening = undefined;
    this.requestUpdate();
  }

  /** Resolves once the lab has answered its latest scenario, starting it if need be. */
  async settled(): Promise<void> {
    if (!this.bench && !this.#opening && !this.#refusal) void this.start();
    while (this.state === "loading" || this.state === "running") {
      await new Promise<void>((resume) => this.#waiting.push(resume));
    }
  }

  async #open(isCurrent: () => boolean): Promise<void> {
    const assigned = this.#assigned;
    const finding = assigned ? Promise.resolve({ bytes: encoded(JSON.stringify(assigned)) }) : givenTo(this);
    const [found] = await Promise.allSettled([finding]);
    const name =
      labNames.find((lab) => lab === assigned?.lab) ??
      this.lab ??
      this.bench?.equipment.name ??
      labNamedIn(await finding);
    const equipment = this.bench?.equipment.name === name ? this.bench.equipment : await equip(name);
    const given: Given = found.status === "fulfilled" ? found.value : {};
    const bench = this.bench?.equipment === equipment ? this.bench : undefined;
    const start = await finding
      .then(() => (isCurrent() ? opened(equipment, given, bench?.reader) : undefined))
      .catch((error: unknown) => {
        if (isCurrent()) this.#refuse(error);
      });
    if (!isCurrent() || (bench && !start)) return;

    // A bad link or attribute still leaves a working lab, with the student's own work in it.
    const keeper = new Keeper(name, this.#place(name, start ? given : {}), () => this.#cannotKeep());
    const kept = (assigned && start) || this.locked ? undefined : await keeper.restore();
    // Work left with a fault in it comes back as it is, to be put right.
    const resumed = kept && (await opened(equipment, { bytes: encoded(kept) }).catch(() => kept));
    const first = start ?? (await opened(equipment, {}));
    if (!isCurrent()) return;
    if (bench) return bench.moveTo(keeper, first, resumed);
    this.bench?.stop();
    this.#sheet.replaceSync(equipment.view.styles ?? "");
    this.bench = new Workbench(this, equipment, keeper, first, resumed);
  }

  #place(lab: string, given: Given): string {
    const siblings = [...(this.getRootNode() as ParentNode).querySelectorAll<Element>("allot-lab")];
    const page = location.pathname.replace(/index\.html$/, "");
    return [page, this.id || siblings.indexOf(this), lab, fingerprint(given)].join(" ");
  }

  #refuse(error: unknown): void {
    this.#refusal = faultOf(error);
    this.notify({ tone: "bad", lines: [`The scenario was not opened. ${withPlace(this.#refusal)}`] });
  }

  #cannotKeep(): void {
    if (this.#warned) return;
    this.#warned = true;
    this.notify({
      tone: "note",
      lines: ["This browser cannot keep your work here. Use Save or Share before you leave."],
    });
  }

  edited(): void {
    this.#refusal = undefined;
    this.bench?.keep(true);
  }

  explain(title: string, why: Why | Promise<Why | undefined>): void {
    void this.dialogs.why(title, why);
  }

  visit(scenario: Envelope): void {
    this.dialogs.visit(scenario);
  }

  notify(notice: Notice | undefined): void {
    this.notice = notice?.lines.length ? notice : undefined;
    if (notice?.tone !== "bad") this.#refusal = undefined;
    this.requestUpdate();
  }

  hides(part: "toolbar" | "about" | "editor" | "result" | "details" | "answers"): boolean {
    return this.hide?.split(/[\s,]+/).includes(part) ?? false;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const root = this.renderRoot as ShadowRoot;
    if (!root.adoptedStyleSheets.includes(this.#sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
    if (this.bench) this.bench.lab.solve();
    else if (!this.#opening) this.#watcher.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher.disconnect();
    this.#opening = undefined;
    this.bench?.stop();
  }

  // The attribute must be right the moment a script has set the scenario, not a render later.
  override requestUpdate(...change: Parameters<LitElement["requestUpdate"]>): void {
    super.requestUpdate(...change);
    if (this.hasUpdated && this.state !== "ready" && this.state !== "error")
      this.setAttribute("state", this.state);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const pointsElsewhere = ["lab", "src", "preset", "inline"].some((name) => changed.has(name));
    if (this.hasUpdated && pointsElsewhere && (this.bench || this.#opening || this.#refusal)) {
      this.#assigned = undefined;
      void this.start();
    }
  }

  protected override render(): unknown {
    // Tab would pass over a lab that has not started, if it held nothing to stop at.
    const waiting = this.notice ? nothing : html`<p class="waiting" tabindex="0">Loading the lab…</p>`;
    return html`<div class="allot" .style=${this.appearance.variables}>
      ${this.bench ? layout(this, this.bench) : [noticeView(this), waiting]} ${this.dialogs.render()}
      ${this.#announcer.render()}
    </div>`;
  }

  protected override updated(): void {
    this.bench?.lab.questions.sweep();
    if (this.bench && (this.#announced || this.state !== "running"))
      this.#announcer.tell(spoken(this, this.bench));
    if (this.sections) showOnly(this.renderRoot, this.sections);
    if (this.isInStep) for (const heading of this.renderRoot.querySelectorAll("h2")) heading.ariaLevel = "3";
    this.setAttribute("state", this.state);
    for (const resume of this.#waiting.splice(0)) resume();
    const news = this.state === "error" ? this.error?.message : this.state === "ready" && this.report;
    if (!news || news === this.#announced) return;
    this.#announced = news;
    this.dispatchEvent(new Event(this.state === "error" ? "allot-error" : "allot-change", { bubbles: true }));
  }
}
