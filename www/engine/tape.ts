// Lays a value flat in typed arrays, as crates/engine/src/tape describes. It takes what `JSON.stringify` would.

const NULL = 0;
const BOOLEAN = 1;
const WHOLE = 2;
const NUMBER = 3;
const WORD = 4;
const LIST = 5;
const OBJECT = 6;
const KIND_BITS = 3;
const LARGEST_WHOLE = 0xfff_ffff;
const MAX_DEPTH = 128;
const SAMPLE = 100;

/** The marks, the numbers, and the words as JSON. */
export type Parts = [Uint32Array, Float64Array, string];

const isWhole = (value: unknown): value is number =>
  typeof value === "number" && (value & LARGEST_WHOLE) === value;

const isLeftOut = (value: unknown): boolean =>
  value === undefined || typeof value === "function" || typeof value === "symbol";

class Tape {
  marks = new Uint32Array(1024);
  length = 0;
  readonly numbers: number[] = [];
  readonly words: string[] = [];
  /** The words of the latest object's fields. In a list of jobs, each has the fields of the one before. */
  private readonly recent: number[] = [];

  constructor(private readonly keepsGaps: boolean) {}

  add(value: unknown, depth: number): void {
    if (isWhole(value)) this.mark(WHOLE, value);
    else if (typeof value === "number" && (this.keepsGaps || Number.isFinite(value))) {
      this.mark(NUMBER, this.numbers.push(value) - 1);
    } else if (typeof value === "object" && value !== null) this.enclose(value, depth + 1);
    else if (typeof value === "boolean") this.mark(BOOLEAN, Number(value));
    else if (typeof value === "string" || typeof value === "bigint") {
      this.mark(WORD, this.words.push(String(value).toWellFormed()) - 1);
    } else this.mark(NULL, 0);
  }

  private enclose(value: object, depth: number): void {
    if (depth > MAX_DEPTH) {
      throw Object.assign(new Error("This has too many levels of nesting, or holds itself."), { path: "" });
    }
    const { toJSON } = value as { toJSON?: unknown };
    if (typeof toJSON === "function") return this.add(toJSON.call(value), depth);
    const head = this.length;
    this.length += 2;
    const mark = Array.isArray(value)
      ? (this.addItems(value, depth) << KIND_BITS) | LIST
      : (this.addFields(value as Record<string, unknown>, depth) << KIND_BITS) | OBJECT;
    this.reserve(0);
    this.marks[head] = mark;
    this.marks[head + 1] = this.length;
  }

  private addItems(list: unknown[], depth: number): number {
    const start = this.length;
    for (let index = 0; index < list.length; index++) {
      // The first items show how much room the rest will need.
      if (index === SAMPLE) this.reserve(Math.ceil((1.25 * (this.length - start) * list.length) / SAMPLE));
      const item = list[index];
      if (isWhole(item)) this.mark(WHOLE, item);
      else this.add(item, depth);
    }
    return list.length;
  }

  private addFields(object: Record<string, unknown>, depth: number): number {
    const { recent, words } = this;
    let count = 0;
    // Unlike `Object.keys`, this makes no list for each object.
    for (const name in object) {
      const value = object[name];
      if (!Object.prototype.hasOwnProperty.call(object, name) || isLeftOut(value)) continue;
      let word = recent[count];
      if (word === undefined || words[word] !== name) word = recent[count] = words.push(name) - 1;
      this.mark(WORD, word);
      if (isWhole(value)) this.mark(WHOLE, value);
      else this.add(value, depth);
      count++;
    }
    return count;
  }

  private mark(kind: number, number: number): void {
    if (this.length >= this.marks.length) this.reserve(1);
    this.marks[this.length++] = (number << KIND_BITS) | kind;
  }

  private reserve(more: number): void {
    if (this.length + more <= this.marks.length) return;
    const longer = new Uint32Array(2 * this.length + more);
    longer.set(this.marks);
    this.marks = longer;
  }
}

/** With `keepsGaps`, NaN and infinity stay numbers. Otherwise they are null, as in JSON. */
export function taped(value: unknown, { keepsGaps = false } = {}): Parts {
  const tape = new Tape(keepsGaps);
  tape.add(value, 0);
  return [tape.marks.subarray(0, tape.length), new Float64Array(tape.numbers), JSON.stringify(tape.words)];
}
