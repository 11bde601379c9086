/** What the hub tells of itself, and what it tells its listeners. */

import type { Approval } from "./approval.ts";
import type { Incident, Notice } from "./incident.ts";
import type { Receipt } from "./receipt.ts";
import type * as schemas from "./schemas.ts";
import type { Verdict } from "./verdict.ts";

export type Status = schemas.Inferred<typeof schemas.status>;

export type HubEvent =
  | { readonly type: "receipt"; readonly data: Receipt }
  | { readonly type: "run"; readonly data: Verdict }
  | { readonly type: "state"; readonly data: DeviceState }
  | { readonly type: "removed"; readonly data: { readonly device: string } }
  | { readonly type: "approvals"; readonly data: readonly Approval[] }
  /** `notice` is set when it is worth telling someone. */
  | {
      readonly type: "incidents";
      readonly data: { readonly open: readonly Incident[]; readonly notice?: Notice };
    }
  /** The open goals have changed. */
  | { readonly type: "goals"; readonly data: Readonly<Record<string, never>> }
  | { readonly type: "weekly_report"; readonly data: { readonly title: string; readonly message: string } }
  /** Words were redacted or forgotten, so whatever was fetched before may still have them. */
  | { readonly type: "redacted"; readonly data: Readonly<Record<string, never>> }
  | { readonly type: "status"; readonly data: Status };

export interface Connection {
  readonly name: string;
  connected: boolean;
  /** Why it is disconnected, once it has been tried. */
  detail: string | null;
}

export type ReadingView = schemas.Inferred<typeof schemas.reading>;

export interface DeviceState {
  readonly device: string;
  readonly reading: ReadingView | null;
  readonly queue_length: number;
}
