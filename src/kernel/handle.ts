/** All that the APIs get of the kernel: they can request and query, and never reach an attestor or the store. */

import type { Agents } from "./agents/agents.ts";
import type { Tasks } from "./agents/tasks.ts";
import type { Connection } from "./devices/directory.ts";
import type { Caller } from "./gate/callers.ts";
import type { Approval, Verdict } from "./gate/matter.ts";
import type { Policy } from "./gate/policy.ts";
import type { Restores } from "./gate/restores.ts";
import type { Requester } from "./gate/roles.ts";
import type { Care } from "./health/care.ts";
import type { Incident, Notice } from "./health/incidents.ts";
import type { WordedProblem } from "./health/problems.ts";
import type { Report } from "./health/report.ts";
import type { Keeper } from "./keeping/keeper.ts";
import type { Knowledge } from "./knowledge/knowledge.ts";
import type { Head } from "./ledger/chain.ts";
import type { Network } from "./network/network.ts";
import type { DeviceQueries, DeviceState } from "./queries/devices.ts";
import type { HistoryQueries } from "./queries/history.ts";
import type { Speaker } from "./receipts/phrases.ts";
import type { Receipt } from "./receipts/receipt.ts";
import type { Request } from "./request.ts";
import type { Pictures } from "./seeing/pictures.ts";
import type { ToolRules } from "./tools/tools.ts";
import type { Transfer } from "./transfer/transfer.ts";
import type { Voice } from "./voice/voice.ts";
import type { Gap } from "./watching/coverage.ts";

export type { AgentView } from "./agents/agents.ts";
export { TASK_STATES, type Task } from "./agents/task.ts";
export type { Place, Value } from "./devices/device.ts";
export type { PolicyChange } from "./gate/changes.ts";
export { RISKS, type Risk } from "./gate/household.ts";
export { type Approval, type Decision, mayDecide } from "./gate/matter.ts";
export type { Setup } from "./gate/policy.ts";
export { RUNS_TO_CONFIRM } from "./gate/probation.ts";
export type { Listed, Review } from "./gate/review.ts";
export {
  assertMayApprove,
  assertOwner,
  FIRST_OWNER,
  isAdult,
  isPerson,
  isSatellite,
  MQTT_REQUESTER,
  mayApprove,
  type Requester,
  ROLES,
} from "./gate/roles.ts";
export type { FullReport } from "./health/findings.ts";
export type { Notice } from "./health/incidents.ts";
export { PROBLEM_CODES, type Problems } from "./health/problems.ts";
export { isRecord, type Json, own, type Params } from "./json.ts";
export type { Redacting, Redaction } from "./keeping/redaction.ts";
export type { DefinedQuestion } from "./knowledge/knowledge.ts";
export type { Source } from "./knowledge/sources.ts";
export type { NetworkOverview } from "./network/network.ts";
export type { Provenance } from "./provenance.ts";
export type { DeviceState, DeviceView } from "./queries/devices.ts";
export type { Causes, Mark, Why } from "./queries/history.ts";
export { explain } from "./receipts/explain.ts";
export { createSpeaker, type Phrases, type Speaker } from "./receipts/phrases.ts";
export { FINAL_STATES, type Receipt, STAGES, type Stage } from "./receipts/receipt.ts";
export { orRefusal, Refusal, type RefusalReason } from "./refusal.ts";
export type { Request } from "./request.ts";
export { type Account, type Frame, type Look, MOST_FRAMES } from "./seeing/pictures.ts";
export type { Counts, ExportEnd, LeftOut, Luggage } from "./transfer/format.ts";
export type { ImportReport } from "./transfer/import.ts";
export type { Reading } from "./transfer/survey.ts";
export type { Thing } from "./voice/reach.ts";
export type { Satellite } from "./voice/satellites.ts";
export type { Usage, View } from "./voice/voice.ts";
export type { Gap } from "./watching/coverage.ts";
export { OPPOSITES, passes } from "./witnesses/hearing.ts";

export interface Status {
  /** Why the ledger cannot be written. While it cannot, no command is taken. */
  readonly storage_problem: string | null;
  /** What else is wrong with the hub. Commands go on. */
  readonly problems: readonly WordedProblem[];
  readonly connections: readonly Connection[];
  readonly ledger: Head;
  /** It begins at 1, and grows with each restored backup that an owner acknowledges. */
  readonly epoch: number;
  /** When a restored backup was noticed, until an owner has acknowledged it. */
  readonly restored_at: string | null;
  readonly time: string;
  /** Whether other people's calls get receipts just now. */
  readonly watching: boolean;
  readonly paused: boolean;
  readonly installed: boolean;
}

export type HubEvent =
  | { readonly type: "receipt"; readonly data: Receipt }
  | { readonly type: "state"; readonly data: DeviceState }
  | { readonly type: "removed"; readonly data: { readonly device: string } }
  | { readonly type: "approvals"; readonly data: readonly Approval[] }
  /** `notice` is set when it is worth telling someone. */
  | {
      readonly type: "incidents";
      readonly data: { readonly open: readonly Incident[]; readonly notice?: Notice };
    }
  /** Words were redacted or forgotten, so whatever was fetched before may still have them. */
  | { readonly type: "redacted"; readonly data: Readonly<Record<string, never>> }
  | { readonly type: "status"; readonly data: Status };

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

/** Whatever the asker may not do throws a `Refusal`, except `request`, which gives a `refused` receipt. */
export interface Handle extends DeviceQueries, HistoryQueries {
  request(request: Request): Taken;
  cancel(who: Requester, receipt: string): Promise<Receipt>;
  approvals(who: Requester): Approval[];
  /** Gives the command's receipt, if it was about one. With `always`, an owner also grants it for good. */
  decide(
    who: Requester,
    approval: string,
    verdict: Verdict & { always?: boolean },
  ): Promise<Receipt | undefined>;
  /** Only confirmations can be decided together. */
  decideAll(who: Requester, approvals: readonly string[], verdict: Verdict): void;
  /** A person's word on an `uncertain` receipt. */
  settle(who: Requester, receipt: string, worked: boolean): Promise<Receipt>;
  readonly policy: Policy;
  readonly ledger: Keeper["queries"] & Restores["queries"];
  readonly agents: Agents;
  readonly tasks: Tasks;
  readonly care: Care;
  readonly voice: Voice;
  readonly pictures: Pictures;
  readonly network: Network;
  readonly tools: ToolRules;
  readonly knowledge: Knowledge;
  readonly transfer: Transfer;
  report(who: Requester): Report;
  /** The times when the hub was not watching, oldest first. */
  gaps(who: Requester): readonly Gap[];
  /** Who a call inside Home Assistant counts as. */
  requesterOf(caller: Caller): Requester;
  /** Phrases things in the hub's language. */
  readonly speaker: Speaker;
  status(): Status;
  /** Tells the listener whatever `who` may read, until the returned function is called. */
  listen(who: Requester, listener: (event: HubEvent) => void): () => void;
}
