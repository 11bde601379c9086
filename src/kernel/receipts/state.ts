/** What the hub remembers over a restart, outside the chain. Most of it is saved in batches, to spare an SD card. */
import type { Json, Params } from "../../lib/json.ts";
import type { Events } from "../../model/events.ts";
import type { Store } from "../../model/ports.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { Directory } from "../devices/directory.ts";
import { NOTED_EVERY_MS, type SteadyClock } from "../ledger/steady.ts";

/** The ages of readings are many and change little, so only one batch in this many has them. */
const AGES_EVERY = 36;
const MERGES_MS = 1000;

/** One value that outlives a restart. Its name is on disk, and must not change. */
export interface PersistedState<T> {
  read(): T | undefined;
  /** Throws if the disk does not take it. */
  write(value: T): void;
  /** From now on every batch saves what this gives. */
  saveInBatches(current: () => T | null): void;
}

/** Whoever keeps receipts outside the chain. They share each batch's one write, which throws if the disk does not take it. */
export interface Unchained {
  find(id: string): Receipt | undefined;
  write(notes: Params): void;
}

interface Needs {
  readonly clock: SteadyClock;
  readonly store: Store;
  readonly directory: Directory;
  readonly events: Events;
}

export function createStates({ clock, store, directory, events }: Needs) {
  const batched = new Map<string, () => unknown>();
  let unchained: Unchained = { find: () => undefined, write: (notes) => store.keep([], 0, notes) };
  let areMergesNew = false;

  /** Home Assistant's restart would make a frozen sensor look new, so their ages are kept. */
  function isSensor(id: string): boolean {
    const kind = directory.route(id)?.kind;
    return kind
      ? /(sensor|tracker)$/.test(kind)
      : !directory.connections().every(({ connected }) => connected);
  }

  function saveBatch(withAges = false): void {
    const notes = {
      ...clock.toNote(),
      ...Object.fromEntries(Array.from(batched, ([name, current]) => [name, current()])),
      ...(withAges && { ages: directory.ages.toNote(isSensor) }),
      ...(areMergesNew && { merges: directory.merges.toNote() }),
    };
    areMergesNew = false;
    try {
      unchained.write(notes as unknown as Params);
    } catch {
      // The journal finds a full disk by itself, and says so. The next batch tries again.
    }
  }

  function saveRegularly(number: number): void {
    clock.after(NOTED_EVERY_MS, () => {
      events.emit("saving");
      saveBatch(number % AGES_EVERY === 0);
      saveRegularly(number + 1);
    });
  }
  saveRegularly(1);

  // A start merges hundreds of routes at once.
  events.on("mergesChanged", () => {
    if (!areMergesNew) clock.after(MERGES_MS, () => saveBatch());
    areMergesNew = true;
  });

  return {
    stateOf: <T>(name: string): PersistedState<T> => ({
      read: () => (store.note(name) ?? undefined) as T | undefined,
      write: (value) => store.keep([], 0, { [name]: value as Json, ...clock.toNote() }),
      saveInBatches: (current) => void batched.set(name, current),
    }),
    saveBatch,
    find: (id: string) => unchained.find(id),
    keepUnchained(keeper: Unchained): void {
      unchained = keeper;
    },
  };
}
