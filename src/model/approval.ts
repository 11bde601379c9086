/** What a person is asked to decide. */

import type { Translator } from "./phrases.ts";
import { MQTT_REQUESTER, mayApprove, type Requester } from "./roles.ts";
import type * as schemas from "./schemas.ts";

export type Decision = "approve" | "deny";

/** A decision, with its channel if it did not come from a signed-in page or a token. */
export interface ApprovalDecision {
  readonly decision: Decision;
  readonly channel?: "phone";
}

/** What the question is put into words from. The devices that need the approval come first, since people skim. */
export type ApprovalDetails = Omit<
  Approval,
  "id" | "receipt_id" | "what" | "why" | "grantable" | "expires_at"
>;

export type Approval = schemas.Inferred<typeof schemas.approval>;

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
  { say, command, who }: Translator,
): Pick<Approval, "what" | "why"> {
  const { kind, asks, risk, unknown, requested_by: name, shared, untrusted_sources: sources } = details;
  const again = details.unconfirmed === "again" && say("approval.another_host");
  if (kind !== "command") {
    const values = { name: who(name), device: asks[0]?.name ?? "", sources: sources.join(", ") };
    return { what: say(`approval.${kind}.what`, values), why: again || say(`approval.${kind}.why`, values) };
  }
  const why = [
    say(shared ? `approval.asked_shared.${sharersOf(name)}` : "approval.asked", { name: who(name) }),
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
