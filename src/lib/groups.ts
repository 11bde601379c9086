/** The items that have the most common key, in their order. */
export function largestGroup<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  const groups = new Map<unknown, T[]>();
  let largest: T[] = [];
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    if (group.push(item) > largest.length) largest = group;
  }
  return largest;
}
