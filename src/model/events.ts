/** What the kernel's parts and the features hear of each other. Listeners run at once, in the order of their subscribing. */

import type { Emitter } from "../lib/emitter.ts";
import type { Reading, Route } from "./device.ts";
import type { Change } from "./household.ts";
import type { Asked, Plan } from "./plan.ts";
import type { Call } from "./ports.ts";
import type { Receipt, StoredReceipt } from "./receipt.ts";
import type { Moves } from "./renames.ts";
import type { Request } from "./request.ts";
import type { Requester } from "./roles.ts";

export type Events = Emitter<{
  // What the attestors report.
  described: [route: Route, before: Route | undefined];
  /** The device itself is being asked. Over MQTT, its answer looks like any report. */
  asking: [route: Route];
  read: [route: Route, reading: Reading, before: Reading | undefined];
  /** Someone else gave a command, around the hub. */
  called: [route: Route, call: Call];
  removed: [route: Route];
  /** Entity ids have changed, those of automations included. The household has followed already. */
  renamed: [moves: Moves];
  /** The device's last route has been gone for so long that the hub forgets the device. */
  forgotten: [route: Route];
  connectionChanged: [];
  mergesChanged: [];

  // The life of a command.
  /** A request has passed every check, and makes this many commands. */
  accepted: [request: Request, commands: number];
  /** Someone has given the device a command, through the hub or around it. */
  commanded: [by: Requester, route: Route, asked: Asked, request?: Request];
  /** Someone has withdrawn the requests that are picked. */
  withdrawn: [picked: (receipt: Receipt) => boolean, by: string];
  queueChanged: [route: Route];
  sending: [route: Route, plan: Plan];
  repeating: [request: Request];
  /** A receipt is on disk. Imported ones are left out, since they did not happen here. */
  receipt: [receipt: Receipt];
  /** The same for a step, which is no news by itself. */
  step: [receipt: Receipt];
  /** A person is about to settle this receipt. */
  settling: [id: string];

  // The ledger and the household.
  flushed: [receipts: readonly StoredReceipt[], written: boolean];
  /** The ledger can no longer be written, or can be again. */
  storageChanged: [];
  policyChanged: [changes: readonly Change[]];
  /** A device has been confirmed, ignored or merged, or that was taken back. */
  reconsidered: [route: Route];
  approvalsChanged: [];
  statusChanged: [];
  /** The state that is saved in batches is about to be saved, as it is every ten minutes. */
  saving: [];
}>;
