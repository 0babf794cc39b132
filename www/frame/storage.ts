// Work kept in the browser. Every sitting writes to a record of its own, so two tabs or two widgets
// never overwrite each other, and the "Open" dialog lists what came before.

import { createStore, delMany, get, set, update, type UseStore } from "idb-keyval";

const KEPT_AT_ONE_PLACE = 20;

export interface Work {
  id: string;
  /** The page and the widget where it was done. */
  place: string;
  title: string;
  time: number;
  /** Records that merely remember an opened preset are replaced, not kept. */
  edited: boolean;
}

let store: UseStore | undefined;
const shelf = (): UseStore => (store ??= createStore("allot", "work"));

/** A sandboxed frame throws on the very mention of storage. */
async function orElse<Value>(fallback: Value, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch {
    return fallback;
  }
}

/** Small things that must be there at once: a theme, a lesson's progress. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** False if the browser would not keep it. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export const listWork = (lab: string): Promise<Work[]> =>
  orElse([], async () => (await get<Work[]>(`list ${lab}`, shelf())) ?? []);

export const readWork = (id: string): Promise<string | undefined> =>
  orElse(undefined, () => get<string>(id, shelf()));

export const freshId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Keeper {
  #id = freshId();
  #saving = false;
  #waiting: (() => Promise<void>) | undefined;

  constructor(
    private readonly lab: string,
    private readonly place: string,
    private readonly failed: () => void,
  ) {}

  /** What this tab last did here, or else what any tab did. */
  restore(): Promise<string | undefined> {
    return orElse(undefined, async () => {
      const here = (await listWork(this.lab)).filter((work) => work.place === this.place);
      const work = here.find(({ id }) => id === sessionStorage.getItem(this.place)) ?? here[0];
      return work && readWork(work.id);
    });
  }

  /** From now on, leaves the last record as it is and writes to a new one. */
  turnPage(): void {
    this.#id = freshId();
  }

  /** Writes at once, since a reload may follow; edits made during a write wait for the next. */
  async keep(json: string, title: string, edited: boolean): Promise<void> {
    const work = { id: this.#id, place: this.place, title, time: Date.now(), edited };
    this.#waiting = () => this.#write(work, json);
    if (this.#saving) return;
    this.#saving = true;
    for (let write; (write = this.#waiting);) {
      this.#waiting = undefined;
      await write().catch(this.failed);
    }
    this.#saving = false;
  }

  async #write(work: Work, json: string): Promise<void> {
    sessionStorage.setItem(this.place, work.id);
    let dropped: Work[] = [];
    const relist = (list: Work[] = []): Work[] => {
      const others = list.filter(({ id }) => id !== work.id);
      const here = others.filter(({ place }) => place === work.place);
      const kept = here.filter(({ edited }) => edited).slice(0, KEPT_AT_ONE_PLACE);
      dropped = here.filter((other) => !kept.includes(other));
      return [work, ...others.filter((other) => !dropped.includes(other))];
    };
    await Promise.all([set(work.id, json, shelf()), update(`list ${this.lab}`, relist, shelf())]);
    await delMany(
      dropped.map(({ id }) => id),
      shelf(),
    );
  }
}
