// The position of one step player, and its clock.

export class Player {
  steps = 1;
  /** Steps a second at normal speed. */
  rate = 2;
  speed = 1;
  /** Infinite while the player rests on the last step, so that it stays there when an edit adds more. */
  #position: number;
  #frame: number | undefined;

  constructor(
    start: "first" | "last",
    private readonly changed: () => void,
  ) {
    this.#position = start === "first" ? 0 : Infinity;
  }

  /** From 0 to `steps - 1`. */
  get step(): number {
    return Math.max(0, Math.min(Math.floor(this.#position), this.steps - 1));
  }

  get playing(): boolean {
    return this.#frame !== undefined;
  }

  get atEnd(): boolean {
    return this.step >= this.steps - 1;
  }

  seek(step: number): void {
    this.#position = step >= this.steps - 1 ? Infinity : Math.max(0, step);
    this.pause();
  }

  play(): void {
    this.pause();
    if (this.atEnd) this.#position = 0;
    let last: number | undefined;
    const tick = (now: number): void => {
      const before = this.step;
      this.#position += ((now - (last ?? now)) / 1000) * this.rate * this.speed;
      last = now;
      if (this.atEnd) return this.seek(Infinity);
      this.#frame = requestAnimationFrame(tick);
      if (this.step !== before) this.changed();
    };
    this.#frame = requestAnimationFrame(tick);
  }

  pause(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.changed();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.changed();
  }
}
