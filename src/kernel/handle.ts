/** What the APIs and the features can ask of the kernel. None of it reaches an attestor or the store. */

import type { Approval, ApprovalDecision } from "../model/approval.ts";
import type { Caller } from "../model/callers.ts";
import type { Translator } from "../model/phrases.ts";
import type { Receipt } from "../model/receipt.ts";
import type { Request } from "../model/request.ts";
import type { Requester } from "../model/roles.ts";
import type { HubEvent, Status } from "../model/status.ts";
import type { Agents } from "./policy/agents.ts";
import type { Policy } from "./policy/policy.ts";
import type { Restores } from "./policy/restores.ts";
import type { DeviceQueries } from "./queries/devices.ts";
import type { ReceiptQueries } from "./queries/receipts.ts";

export interface Taken {
  /** The id was used for this same request before, so nothing new happens. */
  readonly repeated: boolean;
  /** Its receipt, once that is on disk. */
  recorded(): Promise<Receipt>;
  /** Its receipt, once that is final or held. */
  answered(): Promise<Receipt>;
  /** Its receipt, once that is final. */
  ended(): Promise<Receipt>;
}

/** Reads and commands. Whatever the asker may not do throws a `Refusal`, except `request`, which gives a `refused` receipt. */
export interface Handle extends DeviceQueries, ReceiptQueries {
  request(request: Request): Taken;
  cancel(who: Requester, receipt: string): Promise<Receipt>;
  approvals(who: Requester): Approval[];
  readonly agents: Agents;
  /** Who a call inside Home Assistant counts as. */
  requesterOf(caller: Caller): Requester;
  /** Phrases things in the hub's language. */
  readonly translator: Translator;
  status(): Status;
  /** Tells the listener whatever `who` may read, until the returned function is called. */
  listen(who: Requester, listener: (event: HubEvent) => void): () => void;
}

/** Also signs people in, approves and administers. Only a transport that authenticates people gets it. */
export interface AdminHandle extends Handle {
  /** Gives the command's receipt, if it was about one. With `always`, an owner also grants it for good. */
  decide(
    who: Requester,
    approval: string,
    verdict: ApprovalDecision & { always?: boolean },
  ): Promise<Receipt | undefined>;
  /** Only confirmations can be decided together. */
  decideAll(who: Requester, approvals: readonly string[], verdict: ApprovalDecision): void;
  /** A person's word on an `uncertain` receipt. */
  settle(who: Requester, receipt: string, worked: boolean): Promise<Receipt>;
  readonly policy: Policy;
  readonly restores: Restores["queries"];
  /** The first owner, signed in, for what the hub does on the household's behalf. */
  readonly owner: Requester;
}
