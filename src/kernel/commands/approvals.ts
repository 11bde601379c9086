/** Holds a request for a person, and acts on their decision. */

import type { Clock } from "../../lib/clock.ts";
import { digest } from "../../lib/digest.ts";
import { APPROVAL_MS, type Approval, decisionBy, type Matter, type Verdict } from "../../model/approval.ts";
import type { Outcome } from "../../model/receipt.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Request } from "../../model/request.ts";
import type { Requester } from "../../model/roles.ts";
import { confirmedPin, wordOn } from "../devices/confirmations.ts";
import { assertMayApprove, isApprover } from "../policy/access.ts";
import type { Authority } from "../policy/authority.ts";
import type { Claim, Gate } from "../policy/gate.ts";
import { riskOf, worst } from "../policy/risk.ts";
import type { Book } from "../receipts/book.ts";
import type { ApprovalQueue, HeldRequest, Petition } from "./approval-queue.ts";
import type { Intent } from "./command.ts";

export const DENIAL_MS = 60_000;
const MAX_PENDING = 10;

interface Needs {
  readonly clock: Clock;
  readonly book: Book;
  readonly gate: Gate;
  readonly authority: Authority;
}

export type Approvals = ReturnType<typeof createApprovals>;

export const isOpen = (intent: Intent): boolean => !intent.ticket.filed.receipt.final;

export function createApprovals({ clock, book, gate, authority }: Needs, queue: ApprovalQueue) {
  const deniedUntil = new Map<string, number>();

  const exactly = ({ requester }: Request, claims: readonly Claim[]) =>
    digest([requester.id, claims.map(({ route, plan }) => [route.identity, plan.command, plan.params])]);

  const ticketsOf = ({ ticket, intents }: Petition) => [
    ...new Set([...intents.filter(isOpen).map((intent) => intent.ticket), ticket]),
  ];

  /** Ends the held intents that `outcomeOf` picks. What is left of a request stays pending. */
  function release(outcomeOf: (intent: Intent, held: HeldRequest) => Outcome | undefined): void {
    for (const held of queue.held()) {
      for (const intent of held.intents.filter(isOpen)) {
        const outcome = outcomeOf(intent, held);
        if (outcome) book.finish(intent.ticket, outcome);
      }
      if (!held.intents.some(isOpen)) queue.remove(held);
    }
  }

  const end = (id: string, outcome: Outcome) =>
    release((_, held) => (held.approval.id === id ? outcome : undefined));

  function recordDecision(petition: Petition, by: Requester, verdict: Verdict, own: boolean): void {
    const words = { ...decisionBy(by, verdict), own_request: own };
    book.record(ticketsOf(petition), { kind: "decision", actor: by.id, words });
  }

  const heldIn = ({ intents }: Petition) =>
    intents.filter((intent) => isOpen(intent) && gate.ask(intent).say === "hold");

  function describe(petition: Petition, waitMs: number): Approval {
    const { request, ticket, intents } = petition;
    const { requester, untrusted = [] } = request;
    const hazard = worst(intents.map((intent) => gate.ask(intent).hazard));
    const asks = [...new Set([...heldIn(petition), ...intents])].map(({ route, ticket: { filed } }) => {
      const { command, params } = filed.receipt.resolved ?? filed.receipt;
      return { device: route.id, name: route.name, command, params };
    });
    const strangers = intents.filter(gate.unconfirmedPin);
    const isAgain = strangers.some(({ route }) => confirmedPin(authority.household(), route.id));
    const matter: Matter = {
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
    return queue.describe(matter, waitMs, ticket.filed.receipt.id, isGrantable);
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

    seek(petition: Petition): void {
      const { request, intents } = petition;
      if (approvesItself(request, intents)) {
        for (const intent of intents) intent.approved = gate.scope(intent);
        recordDecision(petition, request.requester, { decision: "approve" }, true);
        petition.admit();
        return;
      }
      const until = Math.min(clock.now() + APPROVAL_MS, ...intents.map((intent) => intent.sendBy));
      const waitMs = until - clock.now();
      const approval = describe(petition, waitMs);
      const expire = () => end(approval.id, { state: "expired", reason: "not_decided" });
      queue.add({ ...petition, approval, scopes: intents.map(gate.scope), until }, waitMs, expire);
      for (const ticket of ticketsOf(petition)) book.advance(ticket, "held");
      book.record(ticketsOf(petition), { kind: "held", words: approval });
    },

    /** For when a device has been confirmed or ignored: what waited only for that waits no longer. */
    reconsider(): void {
      const ignored: Outcome = { state: "refused", reason: "unconfirmed", detail: "the device is ignored" };
      release(({ route }) => (gate.isIgnored(route) ? ignored : undefined));
      for (const held of queue.held()) {
        if (!held.approval.unconfirmed || heldIn(held).length > 0) continue;
        const causes = held.intents.flatMap(({ route }) => authority.origin(route.id) ?? []);
        book.record(ticketsOf(held), { kind: "confirmed", words: {} }, causes);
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
    decide(by: Requester, id: string, verdict: Verdict): string {
      assertMayApprove(by);
      const held = find(id);
      recordDecision(held, by, verdict, false);
      if (verdict.decision === "deny") {
        deniedUntil.set(exactly(held.request, held.intents), clock.now() + DENIAL_MS);
        end(id, { state: "refused", reason: "denied", detail: `${by.name} denied it` });
      } else {
        queue.remove(held);
        for (const [index, intent] of held.intents.entries()) intent.approved = held.scopes[index];
        const words = held.intents.flatMap((intent) => {
          const pin = intent.approved?.pin;
          return pin && pin === gate.unconfirmedPin(intent)
            ? wordOn(authority.household(), intent.route.id, pin, true)
            : [];
        });
        authority.change(by, words, [held.ticket.filed.head]);
        held.admit();
      }
      return held.ticket.filed.receipt.id;
    },
  };
}
