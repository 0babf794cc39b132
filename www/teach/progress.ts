// One student's way through one lesson. What is kept is the hand-in file itself, one for each seed.

import { freshSeed } from "#engine";
import type { HandIn, Work, Worksheet } from "#types/lessons/response.ts";
import { engineFor } from "../engine/source.ts";
import { recall, remember } from "../frame/storage.ts";
import { parameter } from "../site/parameters.ts";
import { tellParent } from "../site/parent.ts";
import { lessonText } from "./shelf.ts";
import { teach } from "./teach.ts";

const [SEED_KEY, STUDENT_KEY] = ["allot seed", "allot student"];

export class Progress {
  /** False once the browser has refused to keep something. */
  kept = true;

  private constructor(
    private readonly markdown: string,
    public sheet: Worksheet,
  ) {}

  /** With no seed given, the one in the address, or else the student's own. */
  static async begin(name: string, given?: number): Promise<Progress> {
    const [markdown] = await Promise.all([lessonText(name), engineFor("all")]);
    const own = recall(`${SEED_KEY} ${name}`) ?? recall(SEED_KEY) ?? String(freshSeed());
    if (recall(SEED_KEY) === null) remember(SEED_KEY, own);
    const seed = given ?? Number(parameter("seed") ?? own);
    const kept = recall(keyOf(name, seed));
    const sheet = await teach("worksheet", { name, markdown, seed, kept }).catch((error: unknown) => {
      if (kept === null) throw error;
      remember(`${keyOf(name, seed)} unreadable`, kept);
      return teach("worksheet", { name, markdown, seed });
    });
    sheet.hand_in.student ||= recall(STUDENT_KEY) ?? "";
    const progress = new Progress(markdown, sheet);
    if (given !== undefined) progress.#adoptSeed();
    progress.#tellScore();
    return progress;
  }

  get handIn(): HandIn {
    return this.sheet.hand_in;
  }

  get key(): string {
    return keyOf(this.handIn.lesson, this.handIn.seed);
  }

  get right(): number {
    return this.sheet.tasks.filter(({ marked }) => marked.right).length;
  }

  async answer(index: number, answer: string): Promise<void> {
    const [work, task] = [this.handIn.exercises[index], this.sheet.tasks[index]];
    if (!work || !task || answer.trim() === "") return;
    this.change(() => Object.assign(work, { answer, attempts: work.attempts + 1 }));
    task.marked = await teach("mark", { lab: this.handIn.lab, work });
    this.#tellScore();
  }

  change(edit: (handIn: HandIn) => unknown): void {
    edit(this.handIn);
    remember(STUDENT_KEY, this.handIn.student);
    this.kept = remember(this.key, JSON.stringify(this.handIn));
  }

  /** Takes up a hand-in file, from another computer or another tab. Of two answers, the one with more attempts stays. */
  async resume(text: string): Promise<void> {
    const { lesson: name, seed } = this.handIn;
    const read = (kept: string): Promise<Worksheet> =>
      teach("worksheet", { name, markdown: this.markdown, seed, kept });
    const { hand_in: opened } = await read(text);
    const here = JSON.parse(
      recall(keyOf(name, opened.seed)) ?? JSON.stringify(opened.seed === seed ? this.handIn : opened),
    ) as HandIn;
    const further = (work: Work): Work =>
      here.exercises.find(({ id, attempts }) => id === work.id && attempts > work.attempts) ?? work;
    this.sheet = await read(JSON.stringify({ ...opened, exercises: opened.exercises.map(further) }));
    this.#adoptSeed();
    this.#tellScore();
  }

  #adoptSeed(): void {
    remember(`${SEED_KEY} ${this.handIn.lesson}`, String(this.handIn.seed));
  }

  #tellScore(): void {
    const { lesson, seed } = this.handIn;
    tellParent({ type: "allot:score", lesson, seed, right: this.right, total: this.sheet.tasks.length });
  }
}

const keyOf = (lesson: string, seed: number): string => `allot lesson ${lesson} ${seed}`;
