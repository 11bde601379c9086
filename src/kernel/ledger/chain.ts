/** The ledger's rules: how an entry is sealed, and how a chain is checked (P8). */

import { createHmac, hash } from "node:crypto";
import { extended } from "../../lib/json.ts";
import type { Entry, Head, Shape } from "../../model/entry.ts";

export const GENESIS: Head = { seq: 0, hash: "" };

const digestOf = (salt: string, payload: string) => hash("sha256", salt + payload);

function hashOf(key: string, previous: Head, { seq, kind, actor, parents, at }: Shape, digest: string) {
  return createHmac("sha256", key)
    .update(JSON.stringify([previous.hash, seq, kind, actor, parents, at, digest]))
    .digest("hex");
}

export function seal(key: string, previous: Head, shape: Shape, payload: string, salt: string): Entry {
  const digest = digestOf(salt, payload);
  return extended(shape, { words: payload, salt, digest, hash: hashOf(key, previous, shape, digest) });
}

export interface Flaw {
  readonly seq: number;
  readonly problem: string;
}

export function flawOf(key: string, previous: Head, entry: Entry): Flaw | undefined {
  const { seq, words, salt, digest } = entry;
  if (seq !== previous.seq + 1) return { seq: previous.seq + 1, problem: "it is missing" };
  if (entry.hash !== hashOf(key, previous, entry, digest)) {
    return { seq, problem: "its hash does not match: it was altered, or the key is another ledger's" };
  }
  const redacted = words === null && salt === null;
  if (!redacted && digestOf(salt ?? "", words ?? "") !== digest) {
    return { seq, problem: "its words were altered" };
  }
  return undefined;
}
