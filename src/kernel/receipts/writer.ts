import { changed, extended } from "../../lib/json.ts";
import { withAttention } from "../../model/attention.ts";
import type { Translator } from "../../model/phrases.ts";
import type { Evidence, Heading, Outcome, Receipt, Stage, StoredReceipt } from "../../model/receipt.ts";
import { countOf, memberOf, tally, tallyMessage } from "../../model/tally.ts";
import type { Draft, Journal } from "../ledger/journal.ts";
import type { SteadyClock } from "../ledger/steady.ts";
import type { Announcer } from "./announcer.ts";
import { redactedReceipt } from "./redacted.ts";

/** The kernel's hold on one receipt. */
export interface Ticket {
  stored: StoredReceipt;
  /** The request to many that this is a member of. */
  whole?: Ticket;
  members?: readonly Ticket[];
}

export interface Opening {
  readonly heading: Heading;
  readonly fingerprint: string;
  readonly causes: readonly number[];
  /** When it was asked, if that was not just now. */
  readonly at?: string;
  /** For the ledger only. */
  readonly notes?: object;
}

export type ReceiptWriter = ReturnType<typeof createReceiptWriter>;

/** Moves receipts along, with a ledger entry for each step that matters. */
export function createReceiptWriter(
  clock: SteadyClock,
  journal: Journal,
  announcer: Announcer,
  translator: Translator,
  recorder: {
    record(tickets: readonly Ticket[], draft: Draft, enter: (marks: readonly unknown[]) => number): number;
  },
) {
  const stamp = (receipt: Receipt, state: Receipt["state"]) => [
    ...receipt.history,
    { state, at: clock.date() },
  ];

  /** The entries that were redacted since the start. A late reading must not bring their receipts' words back. */
  const redacted = new Set<number>();
  const stripped = (receipt: Receipt) => redactedReceipt(receipt, translator.say("receipt.redacted"));
  // The fingerprint has no salt, so short words could be guessed from it.
  const strip = (stored: StoredReceipt): StoredReceipt => ({
    ...stored,
    receipt: stripped(stored.receipt),
    fingerprint: "",
  });
  const isRedacted = ({ opened, receipt }: StoredReceipt) => receipt.redacted || redacted.has(opened);

  function fresh({ heading, fingerprint, at = clock.date() }: Opening, seq: number): StoredReceipt {
    const receipt: Receipt = extended(heading, {
      state: "requested",
      final: false,
      attention: false,
      revision: 1,
      reason: null,
      attempts: 0,
      message: translator.stage("requested", heading.name),
      evidence: null,
      history: [{ state: "requested", at }],
    });
    return { receipt, opened: seq, head: seq, fingerprint, steady: clock.steady() };
  }

  function ended({ receipt }: StoredReceipt, outcome: Outcome, members = receipt.members): Receipt {
    return withAttention(receipt, {
      ...(members && { members }),
      state: outcome.state,
      final: true,
      revision: receipt.final ? receipt.revision + 1 : 1,
      reason: outcome.reason,
      message: translator.outcome(outcome, receipt.name),
      detail: outcome.detail,
      evidence: outcome.evidence ?? null,
      history: stamp(receipt, outcome.state),
    });
  }

  function file(ticket: Ticket, changes?: Partial<StoredReceipt>): void {
    if (changes) ticket.stored = changed(ticket.stored, changes);
    if (isRedacted(ticket.stored)) ticket.stored = strip(ticket.stored);
    announcer.hold(ticket.stored);
    journal.file(ticket.stored);
  }

  function amend(ticket: Ticket, changes: Partial<Receipt>): void {
    ticket.stored = changed(ticket.stored, { receipt: withAttention(ticket.stored.receipt, changes) });
  }

  function staged(ticket: Ticket, state: Stage): void {
    const { receipt } = ticket.stored;
    const members = ticket.members?.map((member) => memberOf(member.stored.receipt));
    const message = translator.stage(state, receipt.name, receipt.reason);
    amend(ticket, { state, message, history: stamp(receipt, state), ...(members && { members }) });
  }

  /** One entry, which follows the latest of each of these receipts. */
  function record(tickets: readonly Ticket[], draft: Omit<Draft, "parents">, causes: readonly number[] = []) {
    const parents = [...new Set([...tickets.map((ticket) => ticket.stored.head), ...causes])];
    const entry = { parents, ...draft };
    const head = recorder.record(tickets, entry, (marks) =>
      journal.record(marks.length > 0 ? { ...entry, words: extended(entry.words, { in: marks }) } : entry),
    );
    for (const ticket of tickets) file(ticket, { head });
  }

  function close(ticket: Ticket, given: Receipt, { causes }: Outcome): void {
    const receipt = isRedacted(ticket.stored) ? stripped(given) : given;
    const { name, state, reason, revision, attempts, evidence, message, detail, members } = receipt;
    ticket.stored = changed(ticket.stored, { receipt, sent: undefined, sentAt: undefined });
    const count = members && countOf(members);
    const payload = { name, state, reason, revision, attempts, evidence, message, detail, count };
    record([ticket], { kind: "outcome", words: payload }, causes);
  }

  /** Once every member has ended, and again whenever one of them is revised. */
  function total(whole: Ticket): void {
    const members = whole.members ?? [];
    if (!members.every((member) => member.stored.receipt.final)) return;
    const receipts = members.map((member) => member.stored.receipt);
    const outcome = { ...tally(receipts), causes: members.map((member) => member.stored.head) };
    const message = tallyMessage(receipts, translator);
    const attempts = Math.max(0, ...receipts.map((receipt) => receipt.attempts));
    close(whole, { ...ended(whole.stored, outcome, receipts.map(memberOf)), message, attempts }, outcome);
  }

  return {
    record,
    amend,
    total,
    strip,
    stripped,
    /** For a receipt that nothing holds any more, with its members. */
    ticketOf(stored: StoredReceipt): Ticket {
      const whole: Ticket = { stored };
      whole.members = stored.receipt.members?.flatMap(({ id }) => {
        const member = announcer.latest(id);
        return member ? { stored: member, whole } : [];
      });
      return whole;
    },
    keepRedacted(seqs: readonly number[]): void {
      for (const seq of seqs) redacted.add(seq);
    },
    open(opening: Opening): Ticket {
      const { heading, causes, notes } = opening;
      const payload = extended(heading, notes ?? {});
      const seq = journal.record({
        kind: "request",
        actor: heading.requester_id,
        parents: causes,
        words: payload,
      });
      const ticket = { stored: fresh(opening, seq) };
      file(ticket);
      return ticket;
    },
    advance(ticket: Ticket, stage: Exclude<Stage, "completed">, changes?: Pick<StoredReceipt, "sent">): void {
      staged(ticket, stage);
      file(ticket, stage === "started" ? { sent: changes?.sent, sentAt: clock.steady() } : changes);
    },
    /** It proves nothing, so it is not worth a commit. */
    handedOver(ticket: Ticket): void {
      staged(ticket, "completed");
      announcer.tell(ticket.stored.receipt);
    },
    cite(ticket: Ticket, evidence: Evidence): void {
      amend(ticket, { readings: [...(ticket.stored.receipt.readings ?? []), evidence] });
    },
    /** Ends a receipt, or revises one that has ended. */
    finish(ticket: Ticket, outcome: Outcome): void {
      // A person may have settled it meanwhile.
      if (ticket.stored.receipt.state === "uncertain")
        ticket.stored = announcer.latest(ticket.stored.receipt.id) ?? ticket.stored;
      close(ticket, ended(ticket.stored, outcome), outcome);
      if (ticket.whole) total(ticket.whole);
    },
    /** A receipt that has ended, and has no entry in the ledger. */
    draft(opening: Opening, outcome: Outcome): StoredReceipt {
      const stored = fresh(opening, 0);
      return { ...stored, receipt: ended(stored, outcome) };
    },
  };
}
