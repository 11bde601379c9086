/**
 * The reads that one device owes an answer to. An answer carries the whole cached state and no reply id, so
 * it can be matched only by asking for one property at a time.
 */

/** The bridge gives a read up after this long. */
const ANSWER_MS = 10_000;
/** The wait before asking again. If a slow device answered twice, its second answer would be taken for the next read's. */
const REPEAT_MS = 1500;
/** Before its first answer, the bridge may read a few things for itself. It is done once it has been quiet this long. */
export const OWN_READS_MS = 600;
/** One frame may be published twice: with the cache, and then with what it holds. */
const SAME_FRAME_MS = 200;

export interface PendingRead<Asker> {
  readonly asker: Asker;
  readonly property: string;
}

export function createPendingReads<Asker>(get: (property: string) => void) {
  let waiting: PendingRead<Asker>[] = [];
  let askedAt = 0;
  let doubted: PendingRead<Asker> | undefined;
  let repeated: PendingRead<Asker> | undefined;
  /** Set while the doubted question waits for the device to go quiet. */
  let quiet: NodeJS.Timeout | undefined;

  function put(): void {
    clearTimeout(quiet);
    quiet = undefined;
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
    /** For a message that may only repeat the cache. Once nothing follows it, the question is put again, or else `accept`ed. */
    doubt(accept: () => void): void {
      const [question] = waiting;
      doubted = question;
      clearTimeout(quiet);
      const isSecond = repeated === question;
      function settle(): void {
        quiet = undefined;
        if (waiting[0] !== question) return;
        repeated = question;
        if (isSecond) accept();
        else put();
      }
      quiet = setTimeout(settle, isSecond ? SAME_FRAME_MS : OWN_READS_MS).unref();
    },
    ask(asker: Asker, properties: readonly string[]): void {
      const first = current();
      if (!isWaiting(asker)) waiting.push(...properties.map((property) => ({ asker, property })));
      const overdue = performance.now() - askedAt >= REPEAT_MS;
      // One part that never answers must not keep the others waiting.
      if (first && overdue && first.asker !== asker) waiting = without(first.asker);
      const isDoubted = quiet && doubted === waiting[0];
      if (!isDoubted && (!first || overdue || waiting.length === 1)) put();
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
