// Keeps one widget's work. Every sitting writes to a record of its own, so two tabs or two widgets never
// overwrite each other, and the "Open" dialog lists what came before.

import { LeavingGuard, orElse } from "./memory.ts";
import { listWork, readWork, type Work, writeWork } from "./storage.ts";

interface Sitting {
  work: Work;
  json: string;
}

const freshId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Keeper {
  readonly guard = new LeavingGuard();
  #id = freshId();
  #latest: Work | undefined;
  /** The latest sitting, until its write is known to have gone through. */
  #unwritten: Sitting | undefined;
  readonly #waiting = new Map<string, Sitting>();
  #writing = false;
  /** The frames of one page share the tab's storage, so each goes by its position too. */
  readonly #inTab: string;

  constructor(
    private readonly lab: string,
    private readonly place: string,
    private readonly failed: () => void,
  ) {
    const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
    this.#inTab = `${place} ${frames.indexOf(window)}`;
  }

  /** What this tab last did here, or else the latest edits from any other. */
  async restore(): Promise<string | undefined> {
    const rescued = orElse(
      null,
      () => JSON.parse(sessionStorage.getItem(`${this.#inTab} unwritten`) ?? "") as Sitting,
    );
    if (rescued) {
      void this.#write(rescued);
      return rescued.json;
    }
    const here = (await listWork(this.lab)).filter(({ place }) => place === this.place);
    const own = orElse(null, () => sessionStorage.getItem(this.#inTab));
    const work = here.find(({ id }) => id === own) ?? (here[0]?.edited ? here[0] : undefined);
    return work && readWork(work.id);
  }

  /** From now on, leaves the last record as it is and writes to a new one. */
  turnPage(): void {
    this.#id = freshId();
  }

  keep(json: string, title: string, edited: boolean): void {
    this.#latest = { id: this.#id, place: this.place, title, time: Date.now(), edited };
    orElse(undefined, () => sessionStorage.setItem(this.#inTab, this.#id));
    void this.#write({ work: this.#latest, json });
  }

  /** Adds to the latest record what the engine made of it. */
  describe(finding: string): void {
    if (!this.#latest?.edited || this.#unwritten) return;
    writeWork(this.lab, { ...this.#latest, finding }).catch(this.failed);
  }

  /** A write takes a moment, which a closing page does not have; the tab's own storage takes none. */
  readonly #rescue = (): void =>
    orElse(undefined, () =>
      sessionStorage.setItem(`${this.#inTab} unwritten`, JSON.stringify(this.#unwritten)),
    );

  /** Edits made during a write wait for the next. */
  async #write(sitting: Sitting): Promise<void> {
    this.#unwritten = sitting;
    addEventListener("pagehide", this.#rescue);
    this.#waiting.set(sitting.work.id, sitting);
    if (this.#writing) return;
    this.#writing = true;
    for (const [id, next] of this.#waiting) {
      this.#waiting.delete(id);
      await writeWork(this.lab, next.work, next.json).then(
        () => this.#written(next),
        () => this.#refused(next),
      );
    }
    this.#writing = false;
  }

  #written(sitting: Sitting): void {
    if (sitting !== this.#unwritten) return;
    this.#unwritten = undefined;
    this.guard.set(false);
    removeEventListener("pagehide", this.#rescue);
    orElse(undefined, () => sessionStorage.removeItem(`${this.#inTab} unwritten`));
  }

  #refused({ work }: Sitting): void {
    if (!work.edited) return;
    this.guard.set(true);
    this.failed();
  }
}
