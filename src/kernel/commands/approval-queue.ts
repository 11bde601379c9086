/** The one queue of all that waits for a person: held commands, and questions. */
import type { Clock, Random } from "../../lib/clock.ts";
import {
  type Approval,
  type ApprovalDecision,
  type ApprovalDetails,
  mayDecide,
  phraseApproval,
} from "../../model/approval.ts";
import type { Events } from "../../model/events.ts";
import type { Change } from "../../model/household.ts";
import type { Translator } from "../../model/phrases.ts";
import type { Request } from "../../model/request.ts";
import { isAdult, type Requester } from "../../model/roles.ts";
import type { Ticket } from "../receipts/writer.ts";
import type { QueuedCommand } from "./command.ts";

/** One request, on its way through the gate. */
export interface GatedRequest {
  readonly request: Request;
  readonly ticket: Ticket;
  readonly queuedCommands: readonly QueuedCommand[];
  /** Sends it on to the queues. */
  admit(): void;
}

export interface HeldRequest extends GatedRequest {
  readonly approval: Approval;
  /** What the person is shown of each queued command. An approval covers no more. */
  readonly scopes: readonly QueuedCommand["approved"][];
  readonly until: number;
}

export interface OpenQuestion {
  readonly approval: Approval;
  /** What it is about, so that one thing is never asked twice. */
  readonly key: string;
  answer(by: Requester, verdict: ApprovalDecision): Change | undefined;
}

interface Needs {
  readonly clock: Clock;
  readonly random: Random;
  readonly translator: Translator;
  readonly events: Events;
}

export type ApprovalQueue = ReturnType<typeof createApprovalQueue>;

export function createApprovalQueue({ clock, random, translator, events }: Needs) {
  const waiting = new Map<string, (HeldRequest | OpenQuestion) & { cancelTimer?(): void }>();

  /** It skips a request that is removed while the caller iterates. */
  function* held(): Generator<HeldRequest> {
    for (const one of waiting.values()) if ("request" in one) yield one;
  }
  const questions = (): OpenQuestion[] => [...waiting.values()].filter((one) => "answer" in one);

  return {
    held,
    questions,

    describe: (
      details: ApprovalDetails,
      waitMs?: number,
      receipt: string | null = null,
      grantable = false,
    ): Approval => ({
      id: random(8),
      receipt_id: receipt,
      ...phraseApproval(details, translator),
      ...details,
      grantable,
      expires_at: waitMs === undefined ? null : new Date(Date.parse(clock.date()) + waitMs).toISOString(),
    }),

    add(one: HeldRequest | OpenQuestion, waitMs: number | undefined, expire: () => void): void {
      const cancelTimer = waitMs === undefined ? undefined : clock.after(waitMs, expire);
      waiting.set(one.approval.id, { ...one, cancelTimer });
      events.emit("approvalsChanged");
    },

    remove({ approval: { id } }: HeldRequest | OpenQuestion): void {
      waiting.get(id)?.cancelTimer?.();
      if (waiting.delete(id)) events.emit("approvalsChanged");
    },

    /** Commands come first, since they expire soonest. A requester sees its own, although it cannot decide them. */
    list: (who: Requester): Approval[] =>
      [
        ...[...held()].filter(({ request }) => isAdult(who) || request.requester.id === who.id),
        ...questions().filter(({ approval }) => mayDecide(who, approval)),
      ].map(({ approval }) => approval),
  };
}
