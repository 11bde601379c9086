/**
 * The reads that one device owes an answer to. An answer carries the whole cached state and no reply id, so
 * it can be matched only by asking for one property at a time.
 */

/** The bridge gives a read up after this long. */
const ANSWER_MS = 10_000;
/** The wait before asking again. If a slow device answered twice, its second answer would be taken for the next read's. */
const REPEAT_MS = 1500;

export interface PendingRead<Asker> {
  readonly asker: Asker;
  readonly property: string;
}

export function createPendingReads<Asker>(get: (property: string) => void) {
  let waiting: PendingRead<Asker>[] = [];
  let askedAt = 0;
  let doubted: PendingRead<Asker> | undefined;

  function put(): void {
    askedAt = performance.now();
    if (waiting[0]) get(waiting[0].property);
  }

  function current(): PendingRead<Asker> | undefined {
    if (performance.now() - askedAt > ANSWER_MS) waiting = [];
    return waiting[0];
  }

  const isWaiting = (asker: Asker) => !!current() && waiting.some((question) => question.asker === asker);
  const without = (asker: Asker) => waiting.filter((question) => question.asker !== asker);

  return {
    current,
    isWaiting,
    repeat: put,
    /** Asks again, once for each question. Returns whether it did. */
    doubt(): boolean {
      if (doubted === waiting[0]) return false;
      doubted = waiting[0];
      put();
      return true;
    },
    ask(asker: Asker, properties: readonly string[]): void {
      const first = current();
      if (!isWaiting(asker)) waiting.push(...properties.map((property) => ({ asker, property })));
      const overdue = performance.now() - askedAt >= REPEAT_MS;
      // One part that never answers must not keep the others waiting.
      if (first && overdue && first.asker !== asker) waiting = without(first.asker);
      if (!first || overdue || waiting.length === 1) put();
    },
    answered(): void {
      waiting.shift();
      put();
    },
    withdraw(asker: Asker): void {
      const first = current();
      waiting = without(asker);
      if (first?.asker === asker) put();
    },
    clear(): void {
      waiting = [];
    },
  };
}
