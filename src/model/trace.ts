/** Gathers the steps behind a receipt. The kernel decides which of them a reader may see. */

import type { Params } from "../lib/json.ts";
import type { Entry, Shape, Trace, TraceEntry } from "./entry.ts";
import type { Store } from "./ports.ts";
import type { Receipt } from "./receipt.ts";

const MAX_TRACE_DEPTH = 64;
const MAX_TRACE_ENTRIES = 256;

/** What is recorded for a replay serves this ledger alone, and may be about devices that a reader may not see. */
export const withoutInputs = ({ in: _, ...rest }: Params): Params => rest;

export const asRead = ({ seq, kind, actor, parents, at, words }: Entry): TraceEntry => ({
  ...{ seq, kind, actor, parents, at },
  words: words === null ? null : withoutInputs(JSON.parse(words)),
});

/** The entry `from` and its causes, the nearest first if there are too many. */
function traceFrom(store: Store, from: number): Trace {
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

/** The chain of causes behind a receipt. */
export interface Why extends Trace {
  readonly receipt: Receipt;
  readonly entries: readonly (TraceEntry & { readonly text: string })[];
}

/** A row has no entries. These two say what it holds, and have the number 0. */
const stepsOf = (told: Receipt): TraceEntry[] =>
  (["request", "outcome"] as const).map((kind, step) => ({
    seq: 0,
    kind,
    actor: told.requester_id,
    parents: step > 0 ? [0] : [],
    at: told.history[step]?.at ?? "",
    words: JSON.parse(JSON.stringify(told)),
  }));

/** The first step of an imported receipt's "why", which says whose word the rest is. */
function importOf(store: Store, { imported, history }: Receipt): TraceEntry[] {
  if (!imported) return [];
  const seq = Number(imported);
  const { actor = "", at = history[0]?.at ?? "", words = null } = store.entry(seq) ?? {};
  return [{ seq, kind: "import", actor, parents: [], at, words: JSON.parse(words ?? "{}") }];
}

/** A watched call enters the chain only once it needs attention, so its entry is later than the call. */
function datedAtCall(store: Store, told: Receipt, entry: TraceEntry): TraceEntry {
  if (entry.kind !== "request" || !entry.words?.watched) return entry;
  const id = String(entry.words.id);
  const call = told.watched && (told.imported || told.id === id) ? told : store.receipt(id)?.receipt;
  return { ...entry, at: call?.history[0]?.at ?? entry.at };
}

/** `head` is the receipt's latest entry, if it has any in the chain. */
export function stepsBehind(store: Store, told: Receipt, head: number | undefined): Trace {
  const { entries, truncated } =
    told.watched && head === undefined
      ? { entries: stepsOf(told), truncated: false }
      : traceFrom(store, head ?? 0);
  return {
    entries: [...importOf(store, told), ...entries.map((entry) => datedAtCall(store, told, unwrap(entry)))],
    truncated,
  };
}
