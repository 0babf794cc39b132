// One student's way through one lesson. What is kept is the hand-in file itself, one for each seed.

import { freshSeed } from "#engine";
import type { HandIn, Work, Worksheet } from "#types/lessons/response.ts";
import { engineFor } from "../engine/source.ts";
import { keysFrom, LeavingGuard, orElse, recall, remember } from "../frame/memory.ts";
import { parameter } from "../site/parameters.ts";
import { tellParent } from "../site/parent.ts";
import { merged } from "./merge.ts";
import { lessonText } from "./shelf.ts";
import { seedIn, teach } from "./teach.ts";

const [SEED_KEY, STUDENT_KEY] = ["allot seed", "allot student"];

export class Progress {
  private constructor(
    private readonly markdown: string,
    private readonly guard: LeavingGuard,
    public sheet: Worksheet,
    /** False if the browser refused the last thing that it was given to keep. */
    public kept: boolean,
  ) {}

  /** With no seed given, the one in the address, or else the student's own. */
  static async begin(name: string, guard: LeavingGuard, given?: string): Promise<Progress> {
    const [markdown] = await Promise.all([lessonText(name), engineFor("all")]);
    const own = recall(`${SEED_KEY} ${name}`) ?? recall(SEED_KEY) ?? String(freshSeed());
    const canKeep = remember(SEED_KEY, recall(SEED_KEY) ?? own);
    const seed = seedIn(given ?? parameter("seed") ?? own);
    const kept = recall(keyOf(name, seed));
    const sheet = await teach("worksheet", { name, markdown, seed, kept }).catch((error: unknown) => {
      if (kept === null) throw error;
      remember(`${keyOf(name, seed)} unreadable`, kept);
      return teach("worksheet", { name, markdown, seed });
    });
    sheet.hand_in.student ||= recall(STUDENT_KEY) ?? "";
    const progress = new Progress(markdown, guard, sheet, canKeep);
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

  /** The hand-in file. An answer that was given but never checked is handed in too. */
  get file(): string {
    const exercises = this.handIn.exercises.map((work, index) => attempted(work, this.typed(index)));
    return JSON.stringify({ ...this.handIn, exercises });
  }

  /** The other seeds on which this browser holds answers to the lesson. */
  get elsewhere(): { seed: number; answered: number }[] {
    return keysFrom(keyOf(this.handIn.lesson, ""))
      .filter((key) => key !== this.key)
      .flatMap((key) =>
        orElse([], () => {
          const { lesson, seed, exercises } = JSON.parse(recall(key) ?? "") as HandIn;
          const answered = exercises.filter(({ attempts }) => attempts > 0).length;
          return answered > 0 && key === keyOf(lesson, seed) && lesson === this.handIn.lesson
            ? [{ seed, answered }]
            : [];
        }),
      );
  }

  /** What stands in an exercise's box, checked or not. A right answer stays, whatever is typed after it. */
  typed(index: number): string {
    const work = this.handIn.exercises[index];
    const draft = this.sheet.tasks[index]?.marked.right ? null : recall(`${this.key} typed ${work?.id}`);
    return draft ?? work?.answer ?? "";
  }

  type(index: number, text: string): void {
    this.#keep(`${this.key} typed ${this.handIn.exercises[index]?.id}`, text);
  }

  async check(index: number): Promise<void> {
    const work = this.handIn.exercises[index];
    if (this.typed(index).trim() === "") throw new Error("Give an answer first.");
    const tried = work && attempted(work, this.typed(index));
    if (!tried || tried === work) return;
    const marked = await teach("mark", { lab: this.handIn.lab, work: tried });
    const task = this.sheet.tasks[index];
    if (!task || task.marked.right) return;
    task.marked = marked;
    this.change(({ exercises }) => (exercises[index] = tried));
    this.#tellScore();
  }

  change(edit?: (handIn: HandIn) => unknown): void {
    edit?.(this.handIn);
    remember(STUDENT_KEY, this.handIn.student);
    this.#keep(this.key, JSON.stringify(this.handIn));
  }

  /** Takes up a hand-in file, from another computer or another tab, and loses nothing that is here. */
  async resume(text: string): Promise<void> {
    const { lesson: name, seed } = this.handIn;
    const read = (kept: string): Promise<Worksheet> =>
      teach("worksheet", { name, markdown: this.markdown, seed, kept });
    const theirs = await read(text);
    const kept = recall(keyOf(name, theirs.hand_in.seed));
    const isThisSeed = theirs.hand_in.seed === seed;
    this.sheet = merged(isThisSeed ? this.sheet : await read(kept ?? text), theirs);
    if (!isThisSeed) this.#adoptSeed();
    this.#tellScore();
  }

  #keep(key: string, value: string): void {
    this.kept = remember(key, value);
    this.guard.set(!this.kept);
  }

  #adoptSeed(): void {
    remember(`${SEED_KEY} ${this.handIn.lesson}`, String(this.handIn.seed));
  }

  #tellScore(): void {
    const { lesson, seed } = this.handIn;
    tellParent({ type: "allot:score", lesson, seed, right: this.right, total: this.sheet.tasks.length });
  }
}

const keyOf = (lesson: string, seed: number | ""): string => `allot lesson ${lesson} ${seed}`;

const attempted = (work: Work, answer: string): Work =>
  answer.trim() === "" || answer === work.answer ? work : { ...work, answer, attempts: work.attempts + 1 };
