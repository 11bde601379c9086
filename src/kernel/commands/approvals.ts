/** Holds a request for a person, and acts on their decision. */

import type { Clock } from "../../lib/clock.ts";
import { digest } from "../../lib/digest.ts";
import {
  APPROVAL_MS,
  type Approval,
  type ApprovalDecision,
  type ApprovalDetails,
  decisionBy,
} from "../../model/approval.ts";
import type { Outcome } from "../../model/receipt.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Request } from "../../model/request.ts";
import type { Requester } from "../../model/roles.ts";
import { confirmedPin, wordOn } from "../devices/confirmations.ts";
import { assertMayApprove, isApprover } from "../policy/access.ts";
import type { Authority } from "../policy/authority.ts";
import type { Claim, Gate } from "../policy/gate.ts";
import { riskOf, worst } from "../policy/risk.ts";
import type { ReceiptWriter } from "../receipts/writer.ts";
import type { ApprovalQueue, GatedRequest, HeldRequest } from "./approval-queue.ts";
import type { QueuedCommand } from "./command.ts";

export const DENIAL_MS = 60_000;
const MAX_PENDING = 10;

interface Needs {
  readonly clock: Clock;
  readonly receiptWriter: ReceiptWriter;
  readonly gate: Gate;
  readonly authority: Authority;
}

export type Approvals = ReturnType<typeof createApprovals>;

export const isOpen = (queued: QueuedCommand): boolean => !queued.ticket.stored.receipt.final;

export function createApprovals({ clock, receiptWriter, gate, authority }: Needs, queue: ApprovalQueue) {
  const deniedUntil = new Map<string, number>();

  const exactly = ({ requester }: Request, claims: readonly Claim[]) =>
    digest([requester.id, claims.map(({ route, plan }) => [route.identity, plan.command, plan.params])]);

  const ticketsOf = ({ ticket, queuedCommands }: GatedRequest) => [
    ...new Set([...queuedCommands.filter(isOpen).map((queued) => queued.ticket), ticket]),
  ];

  /** Ends the held queued commands that `outcomeOf` picks. What is left of a request stays pending. */
  function release(outcomeOf: (queued: QueuedCommand, held: HeldRequest) => Outcome | undefined): void {
    for (const held of queue.held()) {
      for (const queued of held.queuedCommands.filter(isOpen)) {
        const outcome = outcomeOf(queued, held);
        if (outcome) receiptWriter.finish(queued.ticket, outcome);
      }
      if (!held.queuedCommands.some(isOpen)) queue.remove(held);
    }
  }

  const end = (id: string, outcome: Outcome) =>
    release((_, held) => (held.approval.id === id ? outcome : undefined));

  function recordDecision(gated: GatedRequest, by: Requester, verdict: ApprovalDecision, own: boolean): void {
    const payload = { ...decisionBy(by, verdict), own_request: own };
    receiptWriter.record(ticketsOf(gated), { kind: "decision", actor: by.id, words: payload });
  }

  const heldIn = ({ queuedCommands }: GatedRequest) =>
    queuedCommands.filter((queued) => isOpen(queued) && gate.ask(queued).say === "hold");

  function describe(gated: GatedRequest, waitMs: number): Approval {
    const { request, ticket, queuedCommands } = gated;
    const { requester, untrusted = [] } = request;
    const hazard = worst(queuedCommands.map((queued) => gate.ask(queued).hazard));
    const asks = [...new Set([...heldIn(gated), ...queuedCommands])].map(({ route, ticket: { stored } }) => {
      const { command, params } = stored.receipt.resolved ?? stored.receipt;
      return { device: route.id, name: route.name, command, params };
    });
    const strangers = queuedCommands.filter(gate.unconfirmedPin);
    const isAgain = strangers.some(({ route }) => confirmedPin(authority.household(), route.id));
    const details: ApprovalDetails = {
      kind: "command",
      asks,
      risk: riskOf(hazard),
      unknown: hazard === "unknown",
      ...(strangers.length > 0 && { unconfirmed: isAgain ? "again" : "new" }),
      requested_by: requester.name,
      shared: !!requester.shared,
      untrusted_sources: untrusted,
    };
    const isGrantable =
      hazard !== "external" && strangers.length === 0 && untrusted.length === 0 && !requester.voice;
    return queue.describe(details, waitMs, request.step_of ?? ticket.stored.receipt.id, isGrantable);
  }

  function find(id: string): HeldRequest {
    const held = [...queue.held()].find(({ approval }) => approval.id === id);
    if (held && held.until > clock.now()) return held;
    throw new Refusal("not_found", "no such approval is pending: it was decided, superseded or has expired");
  }

  /** An adult's own tap is its approval, unless an outsider's text stands behind it, or nobody knows the device. */
  const approvesItself = ({ requester, untrusted }: Request, claims: readonly Claim[]) =>
    isApprover(requester) && !untrusted?.length && !claims.some(gate.unconfirmedPin);

  return {
    release,
    /** Throws if this request, which the gate would hold, may not be put to a person. */
    check(request: Request, claims: readonly Claim[]): void {
      if (approvesItself(request, claims)) return;
      for (const [key, until] of deniedUntil) if (until <= clock.now()) deniedUntil.delete(key);
      if (deniedUntil.has(exactly(request, claims))) {
        throw new Refusal("denied", "this same request was denied a moment ago");
      }
      const own = [...queue.held()].filter((held) => held.request.requester.id === request.requester.id);
      if (own.length >= MAX_PENDING) {
        throw new Refusal("too_many_pending", `${MAX_PENDING} of your requests already wait for approval`);
      }
    },

    seek(gated: GatedRequest): void {
      const { request, queuedCommands } = gated;
      if (approvesItself(request, queuedCommands)) {
        for (const queued of queuedCommands) queued.approved = gate.scope(queued);
        recordDecision(gated, request.requester, { decision: "approve" }, true);
        gated.admit();
        return;
      }
      const until = Math.min(clock.now() + APPROVAL_MS, ...queuedCommands.map((queued) => queued.sendBy));
      const waitMs = until - clock.now();
      const approval = describe(gated, waitMs);
      const expire = () => end(approval.id, { state: "expired", reason: "not_decided" });
      queue.add({ ...gated, approval, scopes: queuedCommands.map(gate.scope), until }, waitMs, expire);
      for (const ticket of ticketsOf(gated)) receiptWriter.advance(ticket, "held");
      receiptWriter.record(ticketsOf(gated), { kind: "held", words: approval });
    },

    /** After a change of policy: what is now forbidden ends, and what waited only for a confirmation goes on. */
    reconsider(): void {
      const ignored: Outcome = { state: "refused", reason: "unconfirmed", detail: "the device is ignored" };
      const revoked: Outcome = { state: "refused", reason: "forbidden", detail: "its right was taken away" };
      release(({ route }) => (gate.isIgnored(route) ? ignored : undefined));
      release((queued) => (gate.ask(queued).say === "forbid" ? revoked : undefined));
      for (const held of queue.held()) {
        if (!held.approval.unconfirmed || heldIn(held).length > 0) continue;
        const causes = held.queuedCommands.flatMap(({ route }) => authority.origin(route.id) ?? []);
        receiptWriter.record(ticketsOf(held), { kind: "confirmed", words: {} }, causes);
        queue.remove(held);
        held.admit();
      }
    },

    /** The grants that would have let this request through. */
    grantsFor(id: string) {
      const held = find(id);
      if (!held.approval.grantable)
        throw new Refusal("conflict", "such a request needs an approval every time");
      const requester = held.request.requester.id;
      return heldIn(held).map(({ route, plan }) => ({ requester, device: route.id, command: plan.command }));
    },

    /** Returns the id of the receipt that it was about. */
    decide(by: Requester, id: string, verdict: ApprovalDecision): string {
      assertMayApprove(by);
      const held = find(id);
      recordDecision(held, by, verdict, false);
      if (verdict.decision === "deny") {
        deniedUntil.set(exactly(held.request, held.queuedCommands), clock.now() + DENIAL_MS);
        end(id, { state: "refused", reason: "denied", detail: `${by.name} denied it` });
      } else {
        queue.remove(held);
        for (const [index, queued] of held.queuedCommands.entries()) queued.approved = held.scopes[index];
        const words = held.queuedCommands.flatMap((queued) => {
          const pin = queued.approved?.pin;
          return pin && pin === gate.unconfirmedPin(queued)
            ? wordOn(authority.household(), queued.route.id, pin, true)
            : [];
        });
        authority.change(by, words, [held.ticket.stored.head]);
        held.admit();
      }
      return held.approval.receipt_id ?? "";
    },
  };
}
