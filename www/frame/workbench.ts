// Where a lab's scenarios come from and go to: presets, files, links and kept work.

import { encoded } from "../engine/bytes.ts";
import { Runner } from "../engine/runner.ts";
import { type Envelope, faultOf, type LabTypes, withPlace } from "../engine/types.ts";
import type { Keeper } from "./keeper.ts";
import { type Host, Lab } from "./lab.ts";
import type { Preset } from "./presets.ts";
import type { Equipment } from "./start.ts";

/** Enough for the engine to see that a file is past its limit. */
const MOST_BYTES_READ = 257 << 20;

export class Workbench {
  readonly lab: Lab<LabTypes>;
  /** Reads what the page gives next. It is kept, since a page's script may do so many times a second. */
  readonly reader: Runner;
  /** What is in the Open dialog's box, so that closing the dialog by accident does not lose it. */
  pasted = "";
  /** What was last opened, which Reset leads back to. */
  #origin: string;

  constructor(
    private readonly host: Host,
    readonly equipment: Equipment,
    private keeper: Keeper,
    start: string,
    resumed = start,
  ) {
    this.lab = new Lab(host, equipment, resumed);
    this.reader = new Runner(equipment.module);
    this.#origin = start;
  }

  /** A preset's description stays on screen during edits, since it says what to try. */
  get about(): string | undefined {
    return this.lab.scenario.about ?? this.preset?.about;
  }

  get preset(): Preset | undefined {
    return this.equipment.presets.find(({ title }) => title === this.lab.scenario.title);
  }

  get changed(): boolean {
    return this.lab.json !== this.#origin;
  }

  /** Whether a preset's description may no longer be true of the numbers. */
  get strayed(): boolean {
    return this.preset !== undefined && this.lab.scenario.about === undefined;
  }

  /** Opens a file, a link's content or pasted text. If that fails, the scenario on screen stays. */
  async open(bytes: Uint8Array, name = "", isWork = true): Promise<string | undefined> {
    const outcome = await this.lab.read(bytes, name);
    if (!outcome) return undefined;
    if ("fault" in outcome) return withPlace(outcome.fault);
    this.load(outcome.value.scenario, isWork);
    this.host.notify({ tone: "note", lines: outcome.value.notes });
    return undefined;
  }

  async openFile(file: File): Promise<void> {
    const read = async (): Promise<string | undefined> =>
      this.open(new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()), file.name);
    const problem = await read().catch((error: unknown) => faultOf(error).message);
    if (problem) this.host.notify({ tone: "bad", lines: [`“${file.name}” was not opened. ${problem}`] });
  }

  async openPreset(preset: Preset): Promise<void> {
    await this.open(encoded(preset.json), "", false);
  }

  async reset(): Promise<void> {
    const { preset } = this;
    const cameFromElsewhere = (JSON.parse(this.#origin) as Envelope).title !== preset?.title;
    if (preset && cameFromElsewhere) await this.openPreset(preset);
    else this.load(this.#origin, false);
  }

  load(json: string, isWork: boolean): void {
    this.lab.load(json);
    this.#origin = json;
    this.keeper.turnPage();
    this.keep(isWork);
  }

  keep(isWork: boolean): void {
    this.keeper.keep(this.lab.json, this.lab.scenario.title ?? "Untitled", isWork);
  }

  describe(): void {
    const { solved, json } = this.lab;
    if (solved?.json === json && !solved.partial) this.keeper.describe(solved.report.headline.finding);
  }

  /** The student has a copy of their own, so the page may be left even if the browser kept nothing. */
  saved(): void {
    this.keeper.guard.set(false);
  }

  /** The page has given the widget another scenario, whose work is kept in another place. */
  moveTo(keeper: Keeper, start: string, resumed = start): void {
    this.keeper.guard.set(false);
    this.keeper = keeper;
    this.lab.load(resumed);
    this.#origin = start;
  }

  stop(): void {
    this.keeper.guard.set(false);
    this.reader.stop();
    this.lab.stop();
  }
}
