import type { Params } from "../json.ts";
import type { Store } from "../ports.ts";
import type { Entry, Shape } from "./chain.ts";

const MAX_TRACE_DEPTH = 64;
const MAX_TRACE_ENTRIES = 256;

export interface TraceEntry extends Shape {
  /** Null if they were redacted, or are not the reader's to see. */
  readonly words: Params | null;
}

export interface Trace {
  /** Oldest first. */
  readonly entries: readonly TraceEntry[];
  /** There are older causes than these. */
  readonly truncated: boolean;
}

/** What is recorded for a replay serves this ledger alone, and may be about devices that a reader may not see. */
export const withoutInputs = ({ in: _, ...rest }: Params): Params => rest;

export const asRead = ({ seq, kind, actor, parents, at, words }: Entry): TraceEntry => ({
  ...{ seq, kind, actor, parents, at },
  words: words === null ? null : withoutInputs(JSON.parse(words)),
});

/** The entry `from` and its causes, the nearest first if there are too many. */
export function traceFrom(store: Store, from: number): Trace {
  const found = new Map<number, TraceEntry>();
  let truncated = false;
  let level = [from];
  for (let depth = 0; level.length > 0; depth++) {
    const next: number[] = [];
    for (const seq of level) {
      const entry = found.has(seq) ? undefined : store.entry(seq);
      if (!entry) continue;
      truncated = depth >= MAX_TRACE_DEPTH || found.size >= MAX_TRACE_ENTRIES;
      if (truncated) break;
      found.set(seq, asRead(entry));
      next.push(...entry.parents);
    }
    level = truncated ? [] : next;
  }
  return { entries: [...found.values()].sort((a, b) => a.seq - b.seq), truncated };
}
