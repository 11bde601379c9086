/** What a person is asked to decide. */

import type { Risk } from "./household.ts";
import type { Translator } from "./phrases.ts";
import type { Asked } from "./plan.ts";
import { MQTT_REQUESTER, mayApprove, type Requester } from "./roles.ts";

export type Decision = "approve" | "deny";

/** A decision, with its channel if it did not come from a signed-in page or a token. */
export interface ApprovalDecision {
  readonly decision: Decision;
  readonly channel?: "phone";
}

export interface ApprovalDetails {
  readonly kind: "command" | "confirmation" | "satellite" | "test" | "conflict" | "memory";
  /** The devices concerned. Those that need the approval come first, since people skim long lists. */
  readonly asks: readonly (Asked & { readonly device: string; readonly name: string })[];
  readonly risk: Risk;
  /** It is guarded only because nobody has said what the device is. */
  readonly unknown: boolean;
  /** Approving confirms a device: a `new` one, or `again`, since another host claims to be it. */
  readonly unconfirmed?: "new" | "again";
  /** The only person who sees it and decides, since it is about their own memory. */
  readonly decider?: string;
  readonly requested_by: string;
  /** The requester's name is shared, as `mqtt` is by every client of the broker. */
  readonly shared: boolean;
  readonly untrusted_sources: readonly string[];
}

export interface Approval extends ApprovalDetails {
  readonly id: string;
  /** Null unless it is about a command. */
  readonly receipt_id: string | null;
  readonly what: string;
  readonly why: string;
  /** An owner can allow this for good. */
  readonly grantable: boolean;
  readonly expires_at: string | null;
}

/** Letting a satellite command is a matter of policy, so it is for owners. */
export const mayDecide = (
  who: Requester,
  { kind, decider }: Pick<ApprovalDetails, "kind" | "decider">,
): boolean =>
  mayApprove(who) && (kind !== "satellite" || who.role === "owner") && (decider ?? who.id) === who.id;

/** Who else speaks under a shared requester's name: the broker's clients, or callers inside Home Assistant. */
export const sharersOf = (name: string) => (name === MQTT_REQUESTER.name ? "broker" : "others");

export function phraseApproval(
  details: ApprovalDetails,
  { say, command }: Translator,
): Pick<Approval, "what" | "why"> {
  const { kind, asks, risk, unknown, requested_by: name, shared, untrusted_sources: sources } = details;
  const again = details.unconfirmed === "again" && say("approval.another_host");
  if (kind !== "command") {
    const values = { name, device: asks[0]?.name ?? "", sources: sources.join(", ") };
    return { what: say(`approval.${kind}.what`, values), why: again || say(`approval.${kind}.why`, values) };
  }
  const why = [
    say(shared ? `approval.asked_shared.${sharersOf(name)}` : "approval.asked", { name }),
    risk !== "routine" && say(`approval.${unknown ? "unknown" : risk}`),
    again,
    details.unconfirmed && say("approval.unconfirmed"),
    sources.length > 0 && say("approval.untrusted", { sources: sources.join(", ") }),
  ];
  return { what: asks.map((ask) => command(ask, ask.name)).join("; "), why: why.filter(Boolean).join(" ") };
}

/** The payload of a `decision` entry. The hub saw who decided, so it is attested. */
export const decisionBy = (by: { name: string; role: string }, verdict: ApprovalDecision) => ({
  provenance: "attested",
  ...verdict,
  by: by.name,
  role: by.role,
});

export const APPROVAL_MS = 120_000;
