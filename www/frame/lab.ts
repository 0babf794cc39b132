// One lab at work: the scenario, its report and its history. This is the `lab` that every view is given.

import type { Why } from "#types/shared.ts";
import { Runner } from "../engine/runner.ts";
import type { Details, Envelope, Fault, LabTypes, QuestionName, Reply } from "../engine/types.ts";
import { History } from "./history.ts";
import { Player } from "./player.ts";
import type { Preset } from "./presets.ts";
import { type Answer, Questions } from "./questions.ts";
import { type Draft, isWithin, type Owner, Ref } from "./ref.ts";
import { type Solved, Solver } from "./solver.ts";

export type { Solved };

/** A number half typed, such as "-" or "1/", is not yet a mistake. */
const TYPING_GRACE_MS = 700;

/** What the lab needs from the element around it. */
export interface Host {
  readonly locked: boolean;
  /** The fields that have controls, parted by spaces; all of them when null. */
  readonly controls: string | null;
  requestUpdate(): void;
  edited(): void;
  explain(title: string, why: Why | Promise<Why | undefined>): void;
  visit(scenario: Envelope): void;
  notify(notice: { tone: "bad" | "note"; lines: string[] }): void;
}

export class Lab<T extends LabTypes, State extends object = object> implements Owner {
  scenario: T["scenario"];
  draft: Draft | undefined;
  readonly solver: Solver<T>;
  readonly history = new History();
  readonly questions: Questions;
  /** The fields that the views have asked to give controls to, for an instructor to choose among. */
  readonly controlled = new Set<string>();
  readonly #files: Runner;
  readonly #players = new Map<string, Player>();
  readonly #changed = (): void => this.host.requestUpdate();
  state: State;
  #grace: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: Host,
    private readonly equipment: { module: WebAssembly.Module; presets: Preset[]; view: { state(): State } },
    public json: string,
  ) {
    const { module, view } = equipment;
    this.scenario = JSON.parse(json) as T["scenario"];
    this.state = view.state();
    this.solver = new Solver(module, this.#changed);
    this.questions = new Questions(module, this.#changed);
    this.#files = new Runner(module);
    this.solve();
  }

  get fields(): Ref<T["scenario"]> {
    return new Ref(this);
  }

  /** The last good report, for an editor that shows results among its inputs. */
  get solved(): Solved<T> | undefined {
    return this.solver.solved;
  }

  /** Whether the page around the lab forbids edits. */
  get locked(): boolean {
    return this.host.locked;
  }

  get fault(): Fault | undefined {
    const { path = "", message } = this.draft ?? {};
    return message === undefined ? this.solver.fault : { path, message };
  }

  /** Replaces the scenario. Edits that name the same `gesture` in quick succession undo together. */
  edit(scenario: T["scenario"], gesture?: string): void {
    const json = JSON.stringify(scenario);
    if (this.host.locked || json === this.json) return this.#changed();
    this.history.leave(this.json, gesture);
    // A preset's description quotes its numbers, so it is not saved or shared with other numbers.
    const outdated = this.equipment.presets.some(({ about }) => about === scenario.about);
    if (outdated) this.#become(JSON.stringify({ ...scenario, about: undefined }));
    else this.#become(json, scenario);
    this.host.edited();
  }

  /** Changes what the view remembers: a selection, a tab. */
  show(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.#changed();
  }

  /** For use while rendering. One question of each name is kept up to date with the solved scenario. */
  answer<Name extends QuestionName<T>>(name: Name, details: Details<T, Name>): Answer<Reply<T, Name>> {
    return this.questions.live(this.solved?.json ?? this.json, name, details) as Answer<Reply<T, Name>>;
  }

  /** For use on a click. A refusal is shown to the student, and gives `undefined`. */
  async ask<Name extends QuestionName<T>>(name: Name, details: Details<T, Name>) {
    const outcome = await this.questions.once(this.solved?.json ?? this.json, name, details);
    if (outcome && "fault" in outcome) this.host.notify({ tone: "bad", lines: [outcome.fault.message] });
    return outcome && "value" in outcome ? (outcome.value as Reply<T, Name>) : undefined;
  }

  /** Opens the "Why?" panel. */
  why(title: string, why: Why | Promise<Why | undefined>): void {
    this.host.explain(title, why);
  }

  /** Opens a scenario of another lab, over this one. */
  visit(scenario: Envelope): void {
    this.host.visit(scenario);
  }

  /** The step player of that name. `rate` is in steps a second. */
  player(name: string, steps: number, options: { start?: "first" | "last"; rate?: number } = {}): Player {
    const player = this.#players.get(name) ?? new Player(options.start ?? "last", this.#changed);
    this.#players.set(name, player);
    return Object.assign(player, { steps, rate: options.rate ?? Math.max(1.5, steps / 15) });
  }

  offers(path: string): boolean {
    this.controlled.add(path.replace(/[.[].*/, ""));
    const fields = this.host.controls?.split(/\s+/).filter(Boolean);
    return fields?.some((field) => isWithin(path, field)) ?? true;
  }

  type(draft: Draft | undefined): void {
    clearTimeout(this.#grace);
    this.draft = draft && { path: draft.path, text: draft.text };
    if (draft?.message !== undefined) {
      this.#grace = setTimeout(() => {
        this.draft = draft;
        this.#changed();
      }, TYPING_GRACE_MS);
    }
    this.#changed();
  }

  /** Starts on another scenario, whose defaults are written out. Undo leads back. */
  load(json: string): void {
    if (json !== this.json) {
      this.history.leave(this.json);
      this.questions.disown();
    }
    this.#stopPlayers();
    this.controlled.clear();
    this.state = this.equipment.view.state();
    this.#become(json);
  }

  step(direction: "undo" | "redo"): void {
    const json = this.history[direction](this.json);
    if (json === undefined) return this.type(undefined);
    this.#become(json);
    this.host.edited();
  }

  /** Has the engine read a file against the scenario on screen, which it leaves as it is. */
  read(bytes: Uint8Array, name: string) {
    return this.#files.do((engine) => engine.importFile(this.scenario.lab, bytes, name, this.json));
  }

  solve(): void {
    void this.solver.solve(this.scenario, this.json);
  }

  /** Frees the workers and the clocks. */
  stop(): void {
    this.solver.cancel();
    this.#files.stop();
    this.questions.stop();
    this.#stopPlayers();
  }

  #stopPlayers(): void {
    for (const player of this.#players.values()) player.pause();
    this.#players.clear();
  }

  #become(json: string, scenario = JSON.parse(json) as T["scenario"]): void {
    Object.assign(this, { json, scenario });
    this.type(undefined);
    this.solve();
  }
}
