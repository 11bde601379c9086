import type { Params } from "../lib/json.ts";
import type { Grade, Value } from "./device.ts";
import type { Asked, Plan } from "./plan.ts";
import type { Attested } from "./provenance.ts";
import type { RefusalReason } from "./refusal.ts";
import type { Target } from "./request.ts";

export const STAGES = ["requested", "held", "admitted", "started", "completed"] as const;
export const FINAL_STATES = [
  "verified",
  "failed",
  "uncertain",
  "superseded",
  "refused",
  "expired",
  "cancelled",
] as const;

export type Stage = (typeof STAGES)[number];
export type State = Stage | (typeof FINAL_STATES)[number];

export type Evidence = Attested<{
  readonly grade: Grade;
  readonly source: string;
  readonly value: Value;
  readonly at: string;
}>;

/** A signed-in person's word on what the hub could not see. It is believed, not attested. */
export interface Testimony {
  readonly grade: "person";
  readonly source: string;
  readonly value: Value;
  readonly at: string;
  readonly provenance: "believed";
}

/** There is no way to write a `verified` without evidence (P2). */
export type Outcome = {
  readonly detail?: string;
  /** Ledger entries that brought it about, besides the receipt's own. */
  readonly causes?: readonly number[];
} & (
  | { readonly state: "verified"; readonly reason: null | "already" | "late"; readonly evidence: Evidence }
  | { readonly state: "verified" | "failed"; readonly reason: "settled"; readonly evidence: Testimony }
  | ({ readonly evidence?: Evidence } & (
      | {
          readonly state: "failed";
          readonly reason:
            | "offline"
            | "rejected"
            | "wrong_state"
            | "fault"
            | "stalled"
            | "reverted"
            | "witness"
            | "partial";
        }
      | {
          readonly state: "uncertain";
          readonly reason:
            | "no_answer"
            | "no_job"
            | "not_pressed"
            | "not_moving"
            | "paused"
            | "echo"
            | "unobservable"
            | "offline"
            | "away"
            | "restart"
            | "storage"
            | "partial";
        }
      | {
          readonly state: "superseded";
          readonly reason: "newer_command" | "changed_elsewhere" | "called_elsewhere" | "partial";
        }
      | { readonly state: "refused"; readonly reason: RefusalReason }
      | { readonly state: "expired"; readonly reason: "not_sent" | "away" | "not_decided" | "restart" }
      | { readonly state: "cancelled"; readonly reason: "withdrawn" | "not_permitted" }
    ))
);

export interface Member {
  /** The id of its own receipt. */
  readonly id: string;
  readonly device: string | null;
  readonly name: string;
  readonly state: State;
  readonly reason: string | null;
  readonly message: string;
}

export interface Receipt {
  readonly id: string;
  /** Null if the request had a `target` instead. */
  readonly device: string | null;
  /** What the device was called at the time. */
  readonly name: string;
  readonly target?: Target;
  readonly command: string;
  readonly params: Params;
  /** What a toggle, a step or another spelling came to. */
  readonly resolved?: Asked;
  /** Someone else made the call, and the hub only watched. */
  readonly watched?: true;
  /** The scene or script that made it. */
  readonly through?: string;
  /** The hub repeated a watched call that had failed. */
  readonly mends?: true;
  /** The task that it is part of. */
  readonly task?: string;
  /** It is another ledger's word, from the import with this id. */
  readonly imported?: string;
  /** Its words are gone. Names have given way to ids. */
  readonly redacted?: true;
  /** It is about devices that its reader may not read, and says only whether the whole is done. */
  readonly outline?: true;
  readonly requested_by: string;
  readonly requester_id: string;
  readonly untrusted_sources?: readonly string[];
  readonly state: State;
  readonly final: boolean;
  readonly revision: number;
  readonly reason: string | null;
  readonly attempts: number;
  readonly message: string;
  /** The part of the message that is no fixed phrase: an error's text, a person's name. */
  readonly detail?: string;
  readonly evidence: Evidence | Testimony | null;
  /** Readings before the evidence that changed its course: a miss, the start of a movement. */
  readonly readings?: readonly Evidence[];
  readonly members?: readonly Member[];
  /** The receipt of the request that this is a member of. */
  readonly part_of?: string;
  readonly history: readonly { readonly state: State; readonly at: string }[];
}

/** What is needed to look at a device again after a crash. */
export interface Sent {
  readonly plan: Plan;
  readonly before?: Value;
  /** The route that it is read by, if that is not the one that it was sent by. */
  readonly reader?: string;
}

/** A receipt as it is stored. */
export interface Filed {
  readonly receipt: Receipt;
  /** Its first and its latest ledger entry. */
  readonly opened: number;
  readonly head: number;
  /** Tells a repeated request from another use of its id. */
  readonly fingerprint: string;
  readonly sent?: Sent;
  /** When it was opened, and while it is under way when it was last sent, in steady time. */
  readonly steady?: number;
  readonly sentAt?: number;
}
