/** How another ledger's entry is kept in this one, and read again. */
import { createHmac } from "node:crypto";
import { isRecord, type Json, type Params } from "../../lib/json.ts";
import type { Entry, EntryKind, Shape, TraceEntry } from "../../model/entry.ts";
import type { Draft } from "./journal.ts";
import { asRead, withoutInputs } from "./trace.ts";

const PREFIX = "imported:";
const ID_LENGTH = 16;

interface Original extends Pick<Shape, "actor" | "at"> {
  readonly kind: string;
  /** It came without its words. */
  readonly redacted?: true;
}

/** The actor of an imported entry, and the id of the receipt that it opens. */
export const importedName = (id: string): string => PREFIX + id;

/** It is read from the shape, so that an entry is still known when its words are gone. */
export const idOf = ({ kind, actor, hash }: Entry): string =>
  kind === "imported" ? actor.slice(PREFIX.length) : hash.slice(0, ID_LENGTH);

/** Names a ledger, and tells nothing of its key. */
export const ledgerIdOf = (key: string): string =>
  createHmac("sha256", key).update("ledger").digest("hex").slice(0, ID_LENGTH);

/** This hub's attestors read none of it (P1). */
export function believed(data: Json): Json {
  if (Array.isArray(data)) return data.map(believed);
  if (!isRecord(data)) return data;
  const fields = Object.fromEntries(Object.entries(data).map(([key, value]) => [key, believed(value)]));
  return data.provenance === "attested" ? { ...fields, provenance: "believed" } : fields;
}

/** Its words stay at the top, where `ledger verify` holds a receipt to them. */
export const wrap = (id: string, original: Original, parents: number[], words: Params | null): Draft => ({
  kind: "imported",
  actor: importedName(id),
  parents,
  words: words
    ? { ...(believed(withoutInputs(words)) as Params), original }
    : { original: { ...original, redacted: true } },
});

/** An imported entry as its first ledger had it, under this one's numbers. Any other stays as it is. */
export function unwrap(entry: TraceEntry): TraceEntry {
  if (entry.kind !== "imported" || !entry.words) return entry;
  const { original, ...words } = entry.words;
  const { redacted, ...shape } = original as unknown as Original & Pick<Shape, "kind">;
  return { ...entry, ...shape, words: redacted ? null : words };
}

export const originalOf = (entry: Entry): TraceEntry => unwrap(asRead(entry));

export const kindOf = (entry: Entry): EntryKind =>
  entry.kind === "imported" ? originalOf(entry).kind : entry.kind;
