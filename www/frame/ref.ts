// A typed handle on one field of the scenario, which is all that a control needs.

import type { Fault } from "../engine/types.ts";

type Key = string | number;

/** Text in a number field, kept as typed until the field is left. */
export interface Draft {
  path: string;
  text: string;
  message?: string;
}

export interface Owner {
  readonly scenario: unknown;
  readonly fault: Fault | undefined;
  readonly draft: Draft | undefined;
  readonly locked: boolean;
  edit(scenario: never, field?: string): void;
  type(draft: Draft | undefined): void;
  offers(path: string): boolean;
}

export const isWithin = (path: string, parent: string): boolean =>
  parent === "" || path === parent || path.startsWith(`${parent}.`) || path.startsWith(`${parent}[`);

export class Ref<Value> {
  constructor(
    readonly owner: Owner,
    private readonly keys: readonly Key[] = [],
  ) {}

  at<Field extends keyof NonNullable<Value> & Key>(key: Field): Ref<NonNullable<Value>[Field]> {
    return new Ref(this.owner, [...this.keys, key]);
  }

  /** The same field, once the caller has seen which member of a union it holds. */
  as<Member extends Value>(): Ref<Member> {
    return new Ref(this.owner, this.keys);
  }

  /** As the engine's errors spell it: `jobs[2].time`. */
  get path(): string {
    const parts = this.keys.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
    return parts.join("").slice(1);
  }

  get value(): Value {
    return this.keys.reduce(child, this.owner.scenario) as Value;
  }

  set(value: Value): void {
    // Only changes to one plain value run together as a step of undo.
    const gesture = typeof value === "number" || typeof value === "string" ? this.path : undefined;
    this.owner.edit(replaced(this.owner.scenario, this.keys, value) as never, gesture);
  }

  /** What the engine found wrong with this field or with anything inside it. */
  get fault(): string | undefined {
    const { fault } = this.owner;
    return fault && isWithin(fault.path, this.path) ? fault.message : undefined;
  }

  /** A lesson or an embedding page may offer only some of the controls. */
  get offered(): boolean {
    return this.owner.offers(this.path);
  }

  /** For handles and buttons outside the editor, which a locked lab does not disable by itself. */
  get editable(): boolean {
    return this.offered && !this.owner.locked;
  }
}

const child = (parent: unknown, key: Key): unknown => (parent as Record<Key, unknown> | undefined)?.[key];

/** Copies only the path down to the change, so an edit to a long trace stays cheap. */
function replaced(parent: unknown, [key, ...rest]: readonly Key[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = replaced(child(parent, key), rest, value);
  if (!Array.isArray(parent)) return { ...(parent as object), [key]: inner };
  return Object.assign([...(parent as unknown[])], { [key]: inner });
}
