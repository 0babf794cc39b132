// Undo and redo over scenarios as JSON text.

const MAX_CHARACTERS = 32_000_000;
const MAX_STEPS = 500;
/** Typing a number or dragging a slider is one step, however many edits it makes. */
const SAME_GESTURE_MS = 1000;

export class History {
  #past: string[] = [];
  #future: string[] = [];
  #gesture: { field: string; at: number } | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Notes that `before` is being replaced, by an edit to `field` if there is one. */
  leave(before: string, field?: string): void {
    const now = performance.now();
    const goesOn = this.#gesture && this.#gesture.field === field && now - this.#gesture.at < SAME_GESTURE_MS;
    this.#gesture = field === undefined ? undefined : { field, at: now };
    this.#future = [];
    if (goesOn) return;
    this.#past.push(before);
    let size = this.#past.reduce((total, step) => total + step.length, 0);
    while (this.#past.length > 1 && (size > MAX_CHARACTERS || this.#past.length > MAX_STEPS)) {
      size -= this.#past.shift()?.length ?? 0;
    }
  }

  undo(current: string): string | undefined {
    return this.#move(current, this.#past, this.#future);
  }

  redo(current: string): string | undefined {
    return this.#move(current, this.#future, this.#past);
  }

  #move(current: string, from: string[], to: string[]): string | undefined {
    this.#gesture = undefined;
    const step = from.pop();
    if (step !== undefined) to.push(current);
    return step;
  }
}
