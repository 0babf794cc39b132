// Small things that must be there at once: a theme, a lesson's progress.

/** What the browser refused, so that it lasts at least as long as the page. */
const refused = new Map<string, string>();

/** A sandboxed frame throws on the very mention of storage. */
export function orElse<Value>(fallback: Value, work: () => Value): Value {
  try {
    return work();
  } catch {
    return fallback;
  }
}

export const recall = (key: string): string | null =>
  refused.get(key) ?? orElse(null, () => localStorage.getItem(key));

export const keysFrom = (prefix: string): string[] =>
  [...new Set([...refused.keys(), ...orElse([], () => Object.keys(localStorage))])].filter((key) =>
    key.startsWith(prefix),
  );

/** False if the browser would not keep it. */
export function remember(key: string, value: string): boolean {
  refused.set(key, value);
  return orElse(false, () => {
    localStorage.setItem(key, value);
    return refused.delete(key);
  });
}

/** While it is on, the browser asks before the page is left. For work that it would not keep. */
export class LeavingGuard {
  readonly #object = (event: Event): void => event.preventDefault();

  set(on: boolean): void {
    if (on) addEventListener("beforeunload", this.#object);
    else removeEventListener("beforeunload", this.#object);
  }
}
