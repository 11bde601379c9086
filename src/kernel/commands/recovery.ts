/** After a crash nothing is sent again: unsent commands expire, and started ones are only read (P4). */

import type { Store } from "../../model/ports.ts";
import type { Sent, StoredReceipt } from "../../model/receipt.ts";
import { AGREEMENT_MS, type SteadyClock } from "../ledger/steady.ts";
import type { Ticket } from "../receipts/writer.ts";
import type { CommandServices } from "./attempt.ts";
import type { Dispatcher } from "./dispatcher.ts";

/** How long a started command waits for its attestor to connect. */
const WAIT_MS = 60_000;
/** After this long, what a device shows says nothing about the command, unless it names its job. */
const TOO_OLD_MS = 600_000;

/** A goal's own receipts go on waiting. Its steps are commands like any other. */
const goesOn = ({ receipt }: StoredReceipt) => !!receipt.goal && !receipt.step_of;
const isNamed = ({ plan: { job } }: Sent) => !!job && !job.marks;

/** Returns a function to call whenever an attestor connects, or describes a route. */
export function recover(
  store: Store,
  { clock, receiptWriter, directory, recorder }: CommandServices & { readonly clock: SteadyClock },
  dispatcher: Dispatcher,
  boot: number,
) {
  const tickets = new Map(
    store
      .unfinished()
      .flatMap((stored): [string, Ticket][] => (goesOn(stored) ? [] : [[stored.receipt.id, { stored }]])),
  );
  const wholes = [...tickets.values()].filter((ticket) => ticket.stored.receipt.members);
  const started = new Set<Ticket>();
  const causes = [boot];
  const giveUp = (ticket: Ticket) =>
    receiptWriter.finish(ticket, { state: "uncertain", reason: "restart", causes });
  const ageOf = ({ stored }: Ticket) => clock.steady() - (stored.sentAt ?? clock.measuredSince);

  /** The monotonic clock must have measured its age. That one stands still in a paused machine, so the wall clock must agree. */
  function isRecent(ticket: Ticket): boolean {
    const { receipt, sentAt = -Infinity } = ticket.stored;
    const sentOn = receipt.history.findLast(({ state }) => state === "started")?.at ?? "";
    const [age, byDate] = [ageOf(ticket), Date.parse(clock.date()) - Date.parse(sentOn)];
    return sentAt >= clock.measuredSince && age < TOO_OLD_MS && Math.abs(byDate - age) < AGREEMENT_MS;
  }

  for (const whole of wholes) {
    tickets.delete(whole.stored.receipt.id);
    whole.members = whole.stored.receipt.members?.flatMap(({ id }) => {
      const stored = store.receipt(id);
      return stored ? Object.assign(tickets.get(id) ?? { stored }, { whole }) : [];
    });
  }
  for (const ticket of tickets.values()) {
    const { sent, receipt } = ticket.stored;
    if (!sent && !receipt.watched)
      receiptWriter.finish(ticket, { state: "expired", reason: "restart", causes });
    else if (sent && sent.plan.wanted.length > 0 && (isNamed(sent) || isRecent(ticket))) started.add(ticket);
    else giveUp(ticket);
  }

  if (started.size > 0) {
    clock.after(WAIT_MS, () => {
      started.forEach(giveUp);
      started.clear();
    });
  }

  return function resume(): void {
    for (const ticket of started) {
      const { receipt, sent } = ticket.stored;
      const route = directory.route(receipt.device ?? "");
      const reader = sent?.reader ? directory.route(sent.reader) : route;
      if (!route || !sent || !reader || !directory.connection(reader.id)?.connected) continue;
      started.delete(ticket);
      recorder.follow(route, sent.plan, sent.plan, (marks) => {
        receiptWriter.record([ticket], { kind: "resumed", words: { in: marks } }, causes);
        return ticket;
      });
      dispatcher.resume({ route, reader }, ticket, sent, ageOf(ticket));
    }
  };
}
