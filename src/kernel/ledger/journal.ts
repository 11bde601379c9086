import type { Clock, Random } from "../../lib/clock.ts";
import type { Entry, EntryKind, Head } from "../../model/entry.ts";
import { FEATURES_KINDS } from "../../model/entry.ts";
import type { Events } from "../../model/events.ts";
import type { Store } from "../../model/ports.ts";
import type { StoredReceipt } from "../../model/receipt.ts";
import { Refusal } from "../../model/refusal.ts";
import { GENESIS, seal } from "./chain.ts";

const RETRY_MS = 2000;

export interface Draft {
  readonly kind: EntryKind;
  readonly actor?: string;
  readonly parents: readonly number[];
  readonly words: object;
}

export type Journal = ReturnType<typeof createJournal>;

/** The ledger's only writer. All that is recorded in one turn of the event loop shares one commit. */
export function createJournal(store: Store, clock: Clock, random: Random, events: Events) {
  let written: Head = store.head() ?? GENESIS;
  let entries: Entry[] = [];
  const receipts = new Map<number, StoredReceipt>();
  const notes = new Map<string, object | null>();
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
      if (entries.length + receipts.size + notes.size > 0)
        store.commit(entries, [...receipts.values()], notes);
    } catch (error) {
      return error instanceof Error ? error.message : String(error);
    }
    written = latest();
    entries = [];
    receipts.clear();
    notes.clear();
    return undefined;
  }

  /** What cannot be written is kept and tried again, so the chain has no gap when the disk comes back. */
  function flush(): void {
    const [stored, callbacks, before] = [[...receipts.values()], waiting, problem];
    scheduled = false;
    waiting = [];
    cancelRetry?.();
    problem = commit();
    const ok = problem === undefined;
    cancelRetry = ok ? undefined : clock.after(RETRY_MS, flush);
    if (problem !== before) events.emit("storageChanged");
    // Sends go first: the lamp should not wait for the listeners.
    for (const callback of callbacks) callback(ok);
    events.emit("flushed", stored, ok);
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
    file(stored: StoredReceipt): void {
      receipts.set(stored.opened, stored);
      schedule();
    },
    /** Keeps a feature's note, outside the chain but in the same commit. Null takes it away. */
    note(name: string, value: object | null): void {
      notes.set(name, value);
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

export type FeatureJournal = Pick<
  Journal,
  "record" | "recordNow" | "flush" | "afterCommit" | "problem" | "assertWritable"
>;

export function forFeatures(journal: Journal): FeatureJournal {
  const { record, recordNow, flush, afterCommit, problem, assertWritable } = journal;
  function checked(draft: Draft): Draft {
    if (!FEATURES_KINDS.includes(draft.kind)) throw new Error(`Only the kernel records "${draft.kind}"`);
    return draft;
  }
  return {
    ...{ flush, afterCommit, problem, assertWritable },
    record: (draft) => record(checked(draft)),
    recordNow: (draft) => recordNow(checked(draft)),
  };
}
