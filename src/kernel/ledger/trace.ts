import type { Params } from "../../lib/json.ts";
import type { Entry, Trace, TraceEntry } from "../../model/entry.ts";
import type { Store } from "../../model/ports.ts";

const MAX_TRACE_DEPTH = 64;
const MAX_TRACE_ENTRIES = 256;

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
