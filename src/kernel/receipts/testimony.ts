/** A person settles what the hub could not see: "it did close". */

import type { Clock } from "../../lib/clock.ts";
import type { Events } from "../../model/events.ts";
import type { StoredReceipt, Testimony } from "../../model/receipt.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import { assertMayApprove } from "../policy/access.ts";
import type { ReceiptWriter, Ticket } from "./writer.ts";

interface Needs {
  readonly clock: Clock;
  readonly receiptWriter: ReceiptWriter;
  readonly events: Events;
  latest(id: string): StoredReceipt | undefined;
  /** The tickets that a reading could still revise. They are used, so that no revision is numbered twice. */
  held(): readonly Ticket[];
}

export function createTestifier({ clock, receiptWriter, events, latest, held }: Needs) {
  function ticketOf(stored: StoredReceipt): Ticket {
    const { id, part_of } = stored.receipt;
    const topId = part_of ?? id;
    const top =
      held()
        .map((ticket) => ticket.whole ?? ticket)
        .find((ticket) => ticket.stored.receipt.id === topId) ??
      receiptWriter.ticketOf(latest(topId) ?? stored);
    return top.members?.find((member) => member.stored.receipt.id === id) ?? top;
  }

  /** On a request to many, the word goes for each member that is in doubt. */
  return function testify(by: Requester, id: string, worked: boolean): void {
    assertMayApprove(by);
    events.emit("settling", id);
    const stored = latest(id);
    if (!stored) throw new Refusal("not_found", `there is no receipt "${id}"`);
    if (stored.receipt.imported) throw new Refusal("conflict", "an imported receipt cannot be settled");
    const ticket = ticketOf(stored);
    const doubtful = (ticket.members ?? [ticket]).filter(
      ({ stored }) => stored.receipt.state === "uncertain",
    );
    if (doubtful.length === 0)
      throw new Refusal(
        "conflict",
        `only an uncertain outcome can be settled, and this one is ${stored.receipt.state}`,
      );

    const value = { state: worked ? "done" : "not_done" };
    const evidence: Testimony = {
      grade: "person",
      source: by.id,
      value,
      at: clock.date(),
      provenance: "believed",
    };
    receiptWriter.record(doubtful, {
      kind: "testimony",
      actor: by.id,
      words: { by: by.name, role: by.role, worked },
    });
    for (const one of doubtful) {
      receiptWriter.finish(one, {
        state: worked ? "verified" : "failed",
        reason: "settled",
        evidence,
        detail: by.name,
      });
    }
  };
}
