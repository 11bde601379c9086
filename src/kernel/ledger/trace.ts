import type { Params } from "../../lib/json.ts";
import type { Entry, Shape, Trace, TraceEntry } from "../../model/entry.ts";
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

/** What an imported entry says of its shape in the ledger that it came from. */
export interface Original extends Pick<Shape, "actor" | "at"> {
  readonly kind: string;
  /** It came without its words. */
  readonly redacted?: true;
}

/** An imported entry as its first ledger had it, under this one's numbers. Any other stays as it is. */
export function unwrap(entry: TraceEntry): TraceEntry {
  if (entry.kind !== "imported" || !entry.words) return entry;
  const { original, ...words } = entry.words;
  const { redacted, ...shape } = original as unknown as Original & Pick<Shape, "kind">;
  return { ...entry, ...shape, words: redacted ? null : words };
}
