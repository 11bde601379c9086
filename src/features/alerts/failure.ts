/** A failure is a command that a device still owes. These are the rules for which receipts are one. */

import { isSecuring } from "../../model/important.ts";
import type { Asked } from "../../model/plan.ts";
import type { Receipt } from "../../model/receipt.ts";

/** What is known of a failure when it happens. */
export interface Miss {
  readonly device: string;
  readonly name: string;
  /** Null for a call that the hub saw and could not watch. */
  readonly receipt: string | null;
  readonly reason: string | null;
  readonly message: string;
  /** Who asked, by name. */
  readonly by: string;
  /** Absent only if an earlier release stored the failure, and its receipt is gone. */
  readonly asked?: Asked;
  readonly untrusted?: readonly string[];
  /** A reading or its silence spoke against the command, so a state that merely stands cannot end it. */
  readonly contradicted?: boolean;
  readonly onlyIfImportant?: boolean;
  /** It opens something and never got past the gate, so "try again" must not stand in for its approval (P5). */
  readonly unapproved?: boolean;
}

/** Its times are steady times. */
export interface Failure extends Miss {
  /** These come from its route, which may be listed later or never. */
  identity?: string;
  gateway?: string;
  important: boolean;
  readonly since: string;
  /** When it is listed, unless it has been put right by then. */
  readonly due: number;
  readonly lastAt: number;
  /** The tag of the notice that told of it, and when. */
  told?: { readonly tag: string; readonly at: number };
  /** When to tell of it once more, since there is news. */
  again?: number;
  /** It shows the wanted state, and has ended if it still does then. */
  endsAt?: number;
}

export const askedOf = ({ command, params, resolved }: Receipt): Asked => resolved ?? { command, params };

const STUCK = ["offline", "missed", "away"];

export const isCalledOff = ({ reason }: Receipt): boolean =>
  ["withdrawn", "goal_cancelled", "denied"].includes(reason ?? "");

const hasBeen = ({ history }: Receipt, state: string) => history.some((one) => one.state === state);
const hasPassedGate = (receipt: Receipt) =>
  !!receipt.watched || receipt.attempts > 0 || hasBeen(receipt, "admitted");

/** For which devices this receipt is a failure, if it is one. */
export function concernOf(receipt: Receipt): "any" | "important" | undefined {
  const { state, reason, attention } = receipt;
  // The person who said that it did not work knows already.
  if (reason === "settled") return undefined;
  if (state === "waiting") return attention ? "any" : STUCK.includes(reason ?? "") ? "important" : undefined;
  if (!receipt.final || !attention) return undefined;
  // Whoever may only ask for an unlock must not be able to ring phones with a button that unlocks.
  const isUndecided =
    reason === "not_decided" || (state === "expired" && hasBeen(receipt, "held") && !hasPassedGate(receipt));
  if (isUndecided) return isSecuring(askedOf(receipt)) ? "important" : undefined;
  if (state === "failed" || state === "expired") return reason === "rejected" ? "important" : "any";
  if (state === "uncertain" || reason === "storage") return "important";
  // Nobody is there to hear that a goal's step or an automation's command was not allowed.
  const isUnattended = !!receipt.goal || receipt.requester_id.startsWith("automation.");
  if (!isUnattended || isCalledOff(receipt)) return undefined;
  if (reason === "unknown_device") return "any";
  return isSecuring(askedOf(receipt)) ? "important" : undefined;
}

export function missOf(receipt: Receipt, device: string): Miss {
  const { id, name, reason, message, requested_by, through } = receipt;
  return {
    ...{ device, name, receipt: id, reason, message, asked: askedOf(receipt) },
    by: through && through !== requested_by ? `${requested_by} (${through})` : requested_by,
    untrusted: receipt.untrusted_sources,
    contradicted: receipt.evidence !== null || reason === "no_answer",
    onlyIfImportant: concernOf(receipt) === "important",
    unapproved: !hasPassedGate(receipt) && !isSecuring(askedOf(receipt)),
  };
}

/** A bulb without power is dark, and a television leaves the network when it is off. */
export const isOffAnyway = ({ reason, asked }: Miss, kind: string): boolean =>
  reason === "offline" && asked?.command === "turn_off" && ["light", "media_player"].includes(kind);
