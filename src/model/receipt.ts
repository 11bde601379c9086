import type { Grade, Value } from "./device.ts";
import type { Plan } from "./plan.ts";
import type { Attested } from "./provenance.ts";
import type { Reason } from "./reasons.ts";
import type { STAGES } from "./receipt-states.ts";
import type * as schemas from "./schemas.ts";

export type Stage = (typeof STAGES)[number];

export type Evidence = Attested<{
  readonly grade: Grade;
  readonly source: string;
  readonly value: Value;
  readonly at: string;
}>;

/** A signed-in person's account of an outcome that the hub could not see. It is believed, not attested. */
export type Testimony = schemas.Inferred<typeof schemas.testimony>;

/** There is no way to write a `verified` without evidence (P2). */
export type Outcome = {
  readonly detail?: string;
  /** Ledger entries that brought it about, besides the receipt's own. */
  readonly causes?: readonly number[];
} & (
  | { readonly state: "verified"; readonly reason: null | Reason<"verified">; readonly evidence: Evidence }
  | { readonly state: "verified" | "failed"; readonly reason: "settled"; readonly evidence: Testimony }
  | ({ readonly evidence?: Evidence } & (
      | { readonly state: "failed"; readonly reason: Reason<"failed"> | "partial" }
      | { readonly state: "uncertain"; readonly reason: Reason<"uncertain"> | "partial" }
      | { readonly state: "superseded"; readonly reason: Reason<"superseded"> | "partial" }
      | { readonly state: "refused"; readonly reason: Reason<"refused"> }
      | { readonly state: "expired"; readonly reason: Reason<"expired"> }
      | { readonly state: "cancelled"; readonly reason: Reason<"cancelled"> }
    ))
);

export type Heading = schemas.Inferred<typeof schemas.heading>;
export type Member = schemas.Inferred<typeof schemas.member>;

/** Unlike the schema, this type can say that only the kernel makes evidence (P1). */
export interface Receipt extends schemas.Inferred<typeof schemas.receipt> {
  readonly evidence: Evidence | Testimony | null;
  readonly readings?: readonly Evidence[];
}

/** What is needed to look at a device again after a crash. */
export interface Sent {
  readonly plan: Plan;
  readonly before?: Value;
  /** The route that it is read by, if that is not the one that it was sent by. */
  readonly reader?: string;
}

/** A receipt as it is stored. */
export interface StoredReceipt {
  readonly receipt: Receipt;
  /** Its first and its latest ledger entry. */
  readonly opened: number;
  readonly head: number;
  /** Tells a retry of the same request from a different request that reuses its id. */
  readonly fingerprint: string;
  readonly sent?: Sent;
  /** When it was opened, and while it is under way when it was last sent, in steady time. */
  readonly steady?: number;
  readonly sentAt?: number;
}
