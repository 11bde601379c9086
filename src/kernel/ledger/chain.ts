/** The ledger's rules: how an entry is sealed, and how a chain is checked (P8). */

import { createHmac, hash } from "node:crypto";
import { extended } from "../json.ts";

export type EntryKind =
  /** The hub started: digests of its build, profiles and policy. */
  | "boot"
  /** For a replay: what `boot` said, once more; and a route, as a command found it. */
  | "runtime"
  | "route"
  | "policy"
  /** Words were taken out of earlier entries; the oldest went for the size cap; a backup was put back. */
  | "redaction"
  | "dropped"
  | "restored"
  /** The ledger was built anew from a damaged file, and these entries were lost with it. */
  | "repaired"
  /** A sentence that led to a request, or to a model. */
  | "heard"
  /** A turn in a task's course. */
  | "task"
  /** A camera's frames, by digest; what a model said of them; something generated that was handed in. */
  | "seen"
  | "account"
  | "synthesized"
  /** An import, and each entry of another ledger that it brought. */
  | "import"
  | "imported"
  | "request"
  | "held"
  | "decision"
  /** The device that a request was held for has been confirmed. */
  | "confirmed"
  /** An owner switched a device's echo. */
  | "echo"
  /** A tool was proposed or removed, or the sandbox stopped a run of it. */
  | "tool"
  /** An equal command was already admitted, and this request shares its outcome. */
  | "shared"
  | "attempt"
  | "checkpoint"
  /** A send that did not simply complete. */
  | "handover"
  /** A reading that changed a command's course without ending it. */
  | "reading"
  /** A command that was started before a restart is being read again. */
  | "resumed"
  /** A person said what became of an uncertain command. */
  | "testimony"
  | "outcome";

/** What stays when an entry is redacted. It holds no text that a person or a device wrote. */
export interface Shape {
  readonly seq: number;
  readonly kind: EntryKind;
  readonly actor: string;
  readonly parents: readonly number[];
  readonly at: string;
}

export interface Entry extends Shape {
  /** JSON. The chain covers only its salted digest, so words and salt can be removed together. */
  readonly words: string | null;
  readonly salt: string | null;
  readonly digest: string;
  readonly hash: string;
}

export type Head = Pick<Entry, "seq" | "hash">;

export const GENESIS: Head = { seq: 0, hash: "" };

const digestOf = (salt: string, words: string) => hash("sha256", salt + words);

function hashOf(key: string, previous: Head, { seq, kind, actor, parents, at }: Shape, digest: string) {
  return createHmac("sha256", key)
    .update(JSON.stringify([previous.hash, seq, kind, actor, parents, at, digest]))
    .digest("hex");
}

export function seal(key: string, previous: Head, shape: Shape, words: string, salt: string): Entry {
  const digest = digestOf(salt, words);
  return extended(shape, { words, salt, digest, hash: hashOf(key, previous, shape, digest) });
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
