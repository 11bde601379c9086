/** Lists that are too long to hold, read a page at a time and only as far as they are asked for. */

/** Each page begins after the last item of the one before. */
export function* paged<T>(
  read: (before?: number) => T[],
  cursorOf: (item: T) => number,
  size: number,
  before?: number,
): Generator<T[]> {
  for (let page = read(before); page.length > 0; page = read(cursorOf(page.at(-1) as T))) {
    yield page;
    if (page.length < size) return;
  }
}

/** Two lists, each newest first, as one. At the same instant, the first one's item leads. */
export function* merged<T>(
  first: Iterator<T>,
  second: Iterator<T>,
  timeOf: (item: T) => number,
): Generator<T> {
  let [a, b] = [first.next(), second.next()];
  while (!a.done || !b.done) {
    const isFirst = b.done || (!a.done && timeOf(a.value) >= timeOf(b.value));
    yield isFirst ? a.value : b.value;
    if (isFirst) a = first.next();
    else b = second.next();
  }
}

/** The first whole number from `low` on that passes, or `high`. Those after it must pass too. */
export function bisect(low: number, high: number, passes: (number: number) => boolean): number {
  let [from, to] = [low, high];
  while (from < to) {
    const middle = from + Math.floor((to - from) / 2);
    if (passes(middle)) to = middle;
    else from = middle + 1;
  }
  return from;
}

export function* take<T, U>(items: Iterable<T>, limit: number, view: (item: T) => U): Generator<U> {
  let taken = 0;
  for (const item of items) {
    yield view(item);
    if (++taken >= limit) return;
  }
}

export function* inSlices<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}
