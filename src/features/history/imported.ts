/** How another ledger's entry is kept in this one, and read again. */

import { createHmac } from "node:crypto";
import type { Draft } from "../../kernel/ledger/journal.ts";
import { isRecord, type Json, type Params } from "../../lib/json.ts";
import type { Entry, EntryKind, TraceEntry } from "../../model/entry.ts";
import type { Original } from "../../model/trace.ts";
import { asRead, unwrap, withoutInputs } from "../../model/trace.ts";

const PREFIX = "imported:";
const ID_LENGTH = 16;

/** The actor of an imported entry, and the id of the receipt that it opens. */
export const importedName = (id: string): string => PREFIX + id;

/** It does not depend on the payload, so that a redacted entry keeps its id. */
export const idOf = ({ kind, actor, hash }: Entry): string =>
  kind === "imported" ? actor.slice(PREFIX.length) : hash.slice(0, ID_LENGTH);

/** Identifies a ledger without revealing its key. */
export const ledgerIdOf = (key: string): string =>
  createHmac("sha256", key).update("ledger").digest("hex").slice(0, ID_LENGTH);

/** Marks imported data as believed, since none of this hub's attestors observed it (P1). */
export function believed(data: Json): Json {
  if (Array.isArray(data)) return data.map(believed);
  if (!isRecord(data)) return data;
  const fields = Object.fromEntries(Object.entries(data).map(([key, value]) => [key, believed(value)]));
  return data.provenance === "attested" ? { ...fields, provenance: "believed" } : fields;
}

/** The original's words stay at the top level, where `ledger verify` compares receipts with them. */
export const wrap = (id: string, original: Original, parents: number[], payload: Params | null): Draft => ({
  kind: "imported",
  actor: importedName(id),
  parents,
  words: payload
    ? { ...(believed(withoutInputs(payload)) as Params), original }
    : { original: { ...original, redacted: true } },
});

export const originalOf = (entry: Entry): TraceEntry => unwrap(asRead(entry));

export const kindOf = (entry: Entry): EntryKind =>
  entry.kind === "imported" ? originalOf(entry).kind : entry.kind;
