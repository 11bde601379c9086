export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };
export type Params = Readonly<Record<string, Json>>;

/** Looks up a key that came from outside, so that "constructor" finds nothing. */
export function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function isRecord(value: unknown): value is Params {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * `{ ...base, ...more }` for the hot path. Where that spread adds a key, Node 20 makes a new hidden class each time,
 * which is ten times slower and fills the old heap. It does not if the spread comes second. `Object.assign` would
 * make a hash table of anything with 20 keys, which takes five times the memory.
 */
export const extended = <A extends object, const B extends object>(base: A, more: B): A & B => ({
  __proto__: Object.prototype,
  ...base,
  ...more,
});

/** The same, for new values of keys that its type has already. */
export const changed = <T extends object>(base: T, changes: Partial<T>): T => extended(base, changes);

export function isEmpty(record: object): boolean {
  for (const _ in record) return false;
  return true;
}

export function pick<T>(record: Readonly<Record<string, T>>, keep: (key: string) => boolean) {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keep(key)));
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
