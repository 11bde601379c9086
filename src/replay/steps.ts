/** A receipt's entries, as a replay reads them from the ledger and from the kernel that it runs. */

import type { ApprovalDecision } from "../model/approval.ts";
import type { Caution } from "../model/caution.ts";
import type { Value } from "../model/device.ts";
import type { Entry, EntryKind } from "../model/entry.ts";
import type { Mark } from "../model/marks.ts";
import type { Asked } from "../model/plan.ts";
import type { Heading } from "../model/receipt.ts";
import type { Role } from "../model/roles.ts";

/** The fields that a replay reads. The kernel wrote them, so they are not checked again. */
export interface Payload extends Heading, Asked, ApprovalDecision {
  readonly in?: readonly Mark[];
  readonly role: Role;
  readonly voice?: true;
  readonly expires_in?: number;
  readonly patience_ms?: number;
  readonly fence?: number;
  readonly partial?: true;
  readonly leased?: true;
  readonly caution?: Caution;
  readonly by: string;
  readonly own_request?: boolean;
  readonly worked: boolean;
  readonly attempts?: number;
  readonly job?: string;
  readonly state?: string;
  readonly reason?: string | null;
  readonly value?: Value;
  readonly evidence?: { readonly value: Value } | null;
}

export interface ReplayStep extends Pick<Entry, "seq" | "kind" | "actor" | "parents" | "at"> {
  readonly words: Payload;
  /** In milliseconds, on a scale that never runs backwards. */
  readonly time: number;
}

const OF_RECEIPTS: readonly EntryKind[] = [
  ...(["request", "held", "decision", "confirmed", "shared", "attempt", "checkpoint"] as const),
  ...(["handover", "reading", "resumed", "testimony", "outcome"] as const),
];

/** A replay does not check the chain, so it can be the first to meet a damaged entry. */
export function payloadIn<T>({ seq, words }: Pick<Entry, "seq" | "words">): T {
  try {
    return JSON.parse(words ?? "null");
  } catch {
    throw new Error(`Entry ${seq} cannot be read. Check the ledger with "ledger verify".`);
  }
}

/** A decision with no parent answers a question, and belongs to no command. */
export const isOfReceipt = ({ kind, parents }: Entry): boolean =>
  OF_RECEIPTS.includes(kind) && (kind !== "decision" || parents.length > 0);

/** Tells which receipts an entry belongs to. */
export function createOwners<T>() {
  const bySeq = new Map<number, readonly T[]>();
  const at = (seq: number | undefined) => bySeq.get(seq ?? 0) ?? [];
  return {
    at,
    set: (seq: number, owners: readonly T[]) => void bySeq.set(seq, owners),
    delete: (seq: number) => void bySeq.delete(seq),
    /** For any entry but a request. */
    of({ parents }: Pick<Entry, "parents">, payload: Payload | null): readonly T[] {
      const listed = payload?.in?.find(([, code]) => code === "for");
      return listed ? (listed.slice(2) as number[]).flatMap(at) : at(parents[0]);
    },
  };
}
