import { isDeepStrictEqual } from "node:util";
import type { Plan } from "../../model/plan.ts";
import type { Handover } from "../../model/ports.ts";
import type { Claim } from "../policy/gate.ts";
import type { Ticket } from "../receipts/writer.ts";
import type { GroupSend } from "./group-send.ts";
import type { Verification } from "./verifier.ts";

export const MAX_ATTEMPTS = 5;

/** One admitted command to one device. Equal requests share it, and its outcome. */
export interface Command extends Verification {
  /** The receipts that wait for it. */
  tickets: Ticket[];
  /** The requests that it may be sent for. After a restart there are none, so it is only read again. */
  queuedCommands: QueuedCommand[];
  /** The group or scene that carries its first send. */
  groupSend?: GroupSend;
  attempts: number;
  /** A repeat that is on its way, and that its attestor may yet stop. */
  repeat?: { handover?: Handover };
  /** Others have gone ahead of it, so it is only watched from here on. */
  passed: boolean;
  /** A newer command has taken its place, and waits until this time for the attempt under way. */
  yields?: { readonly at: number; readonly to: number };
}

export const sameOrder = (a: Plan, b: Plan): boolean =>
  a.property !== undefined && a.command === b.command && isDeepStrictEqual(a.params, b.params);

/** Auto-retry's first send repeats someone else's call. */
export const isAutoRetry = ({ queuedCommands }: Command): boolean =>
  queuedCommands.every(({ request }) => request.mends);

/** A new brightness replaces an older one, but not an older colour: that would lose it. */
export function replaces(newer: Plan, older: Plan): boolean {
  if (newer.property === undefined || newer.property !== older.property) return false;
  if (newer.command !== older.command) return true;
  return older.wanted.every(({ key }) => newer.wanted.some((want) => want.key === key));
}

/** A claim that has a receipt. */
export interface QueuedCommand extends Claim {
  readonly ticket: Ticket;
  /** Nothing is sent from this time on. Until it is admitted, only the request's own expiry counts. */
  sendBy: number;
}
