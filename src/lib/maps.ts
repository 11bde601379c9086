/** What Node 20 lacks for maps. */

/** The value at `key`, which is made and stored if there is none yet. */
export function getOrInsert<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

/** Keeps every result, so it is only for a bounded set of keys. */
export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const results = new Map<K, V>();
  return (key) => getOrInsert(results, key, () => compute(key));
}

export function groupBy<T, K = string>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) getOrInsert(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** Changes a count, and returns it. A count of zero takes no room. */
export function addTo<K>(counts: Map<K, number>, key: K, change: number): number {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
  return count;
}

export function deleteKeysStarting(
  map: { keys(): Iterable<string>; delete(key: string): unknown },
  prefix: string,
): void {
  for (const key of [...map.keys()]) if (key.startsWith(prefix)) map.delete(key);
}
