// A worker that does one job at a time, where the newest job always wins.

import { type Remote, wrap } from "comlink";
import type { Fault } from "./types.ts";
import type { Calls, OnProgress, Reply } from "./worker.ts";
// oxlint-disable-next-line import/default -- Vite makes this export
import EngineWorker from "./worker.ts?worker&inline";

/** A job this young is left to finish, since a new worker would cost more than waiting. */
const PATIENCE_MS = 150;
const CRASH: Fault = {
  message: "The engine stopped, perhaps for lack of memory. Your scenario is kept; try a smaller one.",
  path: "",
};

/** `undefined` when the job was cancelled, or a newer one took its place. */
export type Outcome<Value> = { value: Value } | { fault: Fault } | undefined;

interface Job {
  work(engine: Remote<Calls>): Promise<Reply<unknown>>;
  settle(outcome: Outcome<unknown>): void;
  onProgress: OnProgress | undefined;
}

export class Runner {
  readonly #module: WebAssembly.Module;
  #thread: { worker: Worker; engine: Remote<Calls> } | undefined;
  #current: { job: Job; since: number } | undefined;
  #next: Job | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Does one job in a worker of its own. */
  static async once<Value>(
    module: WebAssembly.Module,
    work: (engine: Remote<Calls>) => Promise<Reply<Value>>,
  ): Promise<Value> {
    const runner = new Runner(module);
    return runner.demand(work).finally(() => runner.stop());
  }

  /** Like `do`, but throws a fault. */
  async demand<Value>(work: (engine: Remote<Calls>) => Promise<Reply<Value>>): Promise<Value> {
    const outcome = await this.do(work);
    if (outcome && "value" in outcome) return outcome.value;
    throw Object.assign(new Error(), outcome?.fault);
  }

  do<Value>(work: (engine: Remote<Calls>) => Promise<Reply<Value>>, onProgress?: OnProgress) {
    return new Promise<Outcome<Value>>((settle) => {
      this.#next?.settle(undefined);
      this.#next = { work, settle: settle as Job["settle"], onProgress };
      if (!this.#current) return this.#finish(undefined);
      const patience = this.#current.since + PATIENCE_MS - performance.now();
      this.#timer ??= setTimeout(() => this.#abandon(undefined), patience);
    });
  }

  /** Ends all work and frees the worker. The next job starts another. */
  stop(): void {
    this.#next?.settle(undefined);
    this.#next = undefined;
    this.#abandon(undefined);
  }

  // A busy worker hears no messages, so the only way to interrupt it is to end it.
  #abandon(outcome: Outcome<unknown>): void {
    this.#thread?.worker.terminate();
    this.#thread = undefined;
    this.#finish(outcome);
  }

  #finish(outcome: Outcome<unknown>): void {
    clearTimeout(this.#timer);
    this.#current?.job.settle(outcome);
    const job = this.#next;
    this.#current = this.#next = this.#timer = undefined;
    if (job) void this.#start(job);
  }

  async #start(job: Job): Promise<void> {
    this.#current = { job, since: performance.now() };
    this.#thread ??= this.#spawn();
    const reply = await job.work(this.#thread.engine);
    if (this.#current?.job !== job) return;
    if ("trapped" in reply && reply.trapped) this.#abandon({ fault: CRASH });
    else this.#finish(reply);
  }

  #spawn() {
    const worker = new EngineWorker();
    worker.addEventListener("error", () => this.#abandon({ fault: CRASH }));
    worker.addEventListener("message", ({ data }: MessageEvent<{ progress?: Parameters<OnProgress> }>) => {
      if (data.progress && worker === this.#thread?.worker) this.#current?.job.onProgress?.(...data.progress);
    });
    const engine = wrap<Calls>(worker);
    void engine.start(this.#module);
    return { worker, engine };
  }
}
