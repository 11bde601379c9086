export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };
export type Params = Readonly<Record<string, Json>>;

/** Looks up a key that came from outside, so that "constructor" finds nothing. */
export function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function isRecord(value: unknown): value is Params {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A fast `{ ...base, ...more }` for the hot path: in Node 20 that spread is ten times slower, and makes more garbage. */
export const extended = <A extends object, const B extends object>(base: A, more: B): A & B =>
  Object.assign({}, base, more);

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
