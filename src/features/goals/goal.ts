/** What the hub keeps of an open goal. A goal for many devices is one of these for each, and they share an id. */
import type { Value } from "../../model/device.ts";
import type { Asked } from "../../model/plan.ts";
import type { Request } from "../../model/request.ts";
import type { Requester } from "../../model/roles.ts";
import type { Moment } from "./moments.ts";

/** A code is never written to disk, so a command that had one is `partial` after a restart. */
export type Kept = Asked & { readonly partial?: true };

/** A command that the goal owes just now. It has a receipt, and takes as many steps as it needs. */
export interface Job {
  readonly kind: "start" | "undo" | "ending";
  readonly receipt: string;
  readonly asked: Kept;
  /** What a toggle came to. Once that has been sent, it is what the next step asks for. */
  resolved?: Kept;
  /** No step begins from then on. */
  deadline?: Moment;
  /** The receipts of the step that is under way, and of the latest one that sent something. */
  step?: string;
  sent?: string;
  /** What the device showed as the latest step began, and whether it has since gone to a state that nobody asked for. */
  from?: Value;
  hasStirred?: boolean;
  /** How many steps in a row have come to nothing. */
  misses: number;
}

export interface Goal extends Pick<Request, "untrusted" | "task" | "fence"> {
  readonly id: string;
  /** Its name on disk. */
  readonly key: string;
  /** The ledger entry that set it. A newer goal has a higher one. */
  readonly entry: number;
  /** The receipt of the request that set it. A longest on-time has none. */
  readonly receipt: string | null;
  requester: Pick<Requester, "id" | "name" | "voice">;
  via?: Request["via"];
  /** The restored backup that waited to be acknowledged when it was set, if one did. */
  readonly restoredAt: string | null;

  /** The device is found by its identity, which outlives a rename. */
  identity: string;
  device: string;
  name: string;
  readonly kind: string;
  /** What its start and its ending set. */
  readonly properties: readonly string[];

  asked: Kept;
  /** It is gone once that time has come. */
  startsAt?: Moment;
  /** How long its start may take. */
  readonly windowMs: number;
  /** Its start waits for a device that is offline, and goes on after a miss. */
  readonly waits?: boolean;
  readonly keepsTrying?: boolean;
  /** Its start has the expiry of a plain command, which allows for pacing and for an approval. */
  readonly isPlain?: boolean;

  readonly forMs?: number;
  endsAt?: Moment;
  /** It ends with a command. Unless the request named that, it is worked out as the goal starts. */
  readonly ends?: "then" | "opposite" | "restore";
  ending?: Kept;
  /** What an older goal owed. It takes the place of the ending that was named, if the start is never sent. */
  inherited?: Kept;
  /** The start may have reached the device, so the ending is owed. */
  isOwed?: boolean;
  /** The device was seen to miss the start. */
  hasFailed?: boolean;
  hold?: boolean;

  job?: Job;
  /** When its latest job ended, in steady time. */
  idleSince?: number;
  /** What the device last showed of all that the goal is about. */
  last?: Value;
}

export const isOnTime = ({ receipt }: Goal): boolean => receipt === null;
