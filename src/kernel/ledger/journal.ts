import type { Clock, Random, Store } from "../ports.ts";
import type { Filed } from "../receipts/receipt.ts";
import { Refusal } from "../refusal.ts";
import { type Entry, type EntryKind, GENESIS, type Head, seal } from "./chain.ts";

const RETRY_MS = 2000;

export interface Draft {
  readonly kind: EntryKind;
  readonly actor?: string;
  readonly parents: readonly number[];
  readonly words: object;
}

export interface JournalEvents {
  /** These receipts are on disk now, or could not be written. */
  flushed(receipts: readonly Filed[], written: boolean): void;
  problemChanged(): void;
}

export type Journal = ReturnType<typeof createJournal>;

/** The ledger's only writer. All that is recorded in one turn of the event loop shares one commit. */
export function createJournal(store: Store, clock: Clock, random: Random, on: JournalEvents) {
  let written: Head = store.head() ?? GENESIS;
  let entries: Entry[] = [];
  const receipts = new Map<number, Filed>();
  let waiting: ((written: boolean) => void)[] = [];
  let scheduled = false;
  let cancelRetry: (() => void) | undefined;
  let problem: string | undefined;

  /** The latest entry, on disk or not. */
  const latest = (): Head => entries.at(-1) ?? written;

  function schedule(): void {
    if (scheduled) return;
    scheduled = true;
    clock.soon(flush);
  }

  function commit(): string | undefined {
    try {
      if (entries.length > 0 || receipts.size > 0) store.commit(entries, [...receipts.values()]);
    } catch (error) {
      return error instanceof Error ? error.message : String(error);
    }
    written = latest();
    entries = [];
    receipts.clear();
    return undefined;
  }

  /** What cannot be written is kept and tried again, so the chain has no gap when the disk comes back. */
  function flush(): void {
    const [filed, callbacks, before] = [[...receipts.values()], waiting, problem];
    scheduled = false;
    waiting = [];
    cancelRetry?.();
    problem = commit();
    const ok = problem === undefined;
    cancelRetry = ok ? undefined : clock.after(RETRY_MS, flush);
    if (problem !== before) on.problemChanged();
    // Sends go first: the lamp should not wait for the listeners.
    for (const callback of callbacks) callback(ok);
    on.flushed(filed, ok);
  }

  function record({ kind, actor = "hub", parents, words }: Draft): number {
    const previous = latest();
    const shape = { seq: previous.seq + 1, kind, actor, parents, at: clock.date() };
    entries.push(seal(store.key, previous, shape, JSON.stringify(words), random(16)));
    schedule();
    return shape.seq;
  }

  function assertWritable(): void {
    if (problem) throw new Refusal("storage", `the ledger cannot be written: ${problem}`);
  }

  return {
    record,
    flush,
    assertWritable,
    /** Records and commits at once. If that fails, it throws and the entry never was. */
    recordNow(draft: Draft): number {
      flush();
      assertWritable();
      const seq = record(draft);
      const failure = commit();
      if (failure === undefined) return seq;
      entries.pop();
      throw new Refusal("storage", `the ledger cannot be written: ${failure}`);
    },
    file(filed: Filed): void {
      receipts.set(filed.opened, filed);
      schedule();
    },
    /** Calls back when all that was recorded so far is on disk, or could not be written. */
    afterCommit(callback: (written: boolean) => void): void {
      waiting.push(callback);
      schedule();
    },
    head: (): Head => ({ seq: written.seq, hash: written.hash }),
    latest,
    problem: () => problem,
  };
}
