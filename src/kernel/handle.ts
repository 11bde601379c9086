/** All that the APIs get of the kernel: they can request and query, and never reach an attestor or the store. */

import type { Connection } from "./devices/directory.ts";
import type { Approval, Decision } from "./gate/approvals.ts";
import type { Policy } from "./gate/policy.ts";
import type { Requester } from "./gate/roles.ts";
import type { Head } from "./ledger/chain.ts";
import type { DeviceQueries, DeviceState } from "./queries/devices.ts";
import type { HistoryQueries } from "./queries/history.ts";
import type { Receipt } from "./receipts/receipt.ts";
import type { Request } from "./request.ts";

export type { Approval } from "./gate/approvals.ts";
export { RISKS } from "./gate/household.ts";
export { FIRST_OWNER, MQTT_REQUESTER, type Requester, ROLES } from "./gate/roles.ts";
export type { Params } from "./json.ts";
export type { DeviceState, DeviceView } from "./queries/devices.ts";
export type { Why } from "./queries/history.ts";
export { FINAL_STATES, type Receipt, STAGES } from "./receipts/receipt.ts";
export { orRefusal, Refusal, type RefusalReason } from "./refusal.ts";
export type { Request, Target } from "./request.ts";

export interface Status {
  /** Why the ledger cannot be written. While it cannot, no command is taken. */
  readonly storage_problem: string | null;
  readonly connections: readonly Connection[];
  readonly ledger: Head;
}

export type HubEvent =
  | { readonly type: "receipt"; readonly data: Receipt }
  | { readonly type: "state"; readonly data: DeviceState }
  | { readonly type: "removed"; readonly data: { readonly device: string } }
  | { readonly type: "approvals"; readonly data: readonly Approval[] }
  | { readonly type: "status"; readonly data: Status };

export interface Taken {
  /** The id was used for this same request before, so nothing new happens. */
  readonly repeated: boolean;
  /** Its receipt, once that is on disk. */
  recorded(): Promise<Receipt>;
  /** Its receipt, once that is final or held. */
  answered(): Promise<Receipt>;
}

/** Whatever the asker may not do throws a `Refusal`, except `request`, which gives a `refused` receipt. */
export interface Handle extends DeviceQueries, HistoryQueries {
  request(request: Request): Taken;
  cancel(who: Requester, receipt: string): Promise<Receipt>;
  approvals(who: Requester): Approval[];
  decide(who: Requester, approval: string, decision: Decision): Promise<Receipt>;
  readonly policy: Policy;
  status(): Status;
  /** Tells the listener whatever `who` may read, until the returned function is called. */
  listen(who: Requester, listener: (event: HubEvent) => void): () => void;
}
