/** An entry of the ledger. */
import type { Params } from "../lib/json.ts";

export type EntryKind =
  /** The hub started: digests of its build, profiles and policy. */
  | "boot"
  /** For a replay: a repeat of the `boot` digests, and a route's description as a command saw it. */
  | "runtime"
  | "route"
  | "policy"
  /** Earlier entries were redacted; the oldest were dropped for the size cap; a backup was restored. */
  | "redaction"
  | "dropped"
  | "restored"
  /** The ledger was built anew from a damaged file, and these entries were lost with it. */
  | "repaired"
  /** A sentence that led to a request, or to a model. */
  | "heard"
  /** A task changed its state. */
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
  /** A reading that changed a command's lifecycle without ending it. */
  | "reading"
  /** A command that was started before a restart is being read again. */
  | "resumed"
  /** A person said what became of an uncertain command. */
  | "testimony"
  | "outcome";

/** A feature records what it did itself. It cannot record a request, a decision, an outcome or a change of policy. */
export const FEATURES_KINDS: readonly EntryKind[] = ["heard", "task", "seen", "account", "synthesized"];

/** What stays when an entry is redacted. It holds no text that a person or a device wrote. */
export interface Shape {
  readonly seq: number;
  readonly kind: EntryKind;
  readonly actor: string;
  readonly parents: readonly number[];
  readonly at: string;
}

export interface Entry extends Shape {
  /** JSON. The chain covers only its salted digest, so payload and salt can be removed together. */
  readonly words: string | null;
  readonly salt: string | null;
  readonly digest: string;
  readonly hash: string;
}

export type Head = Pick<Entry, "seq" | "hash">;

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
