/** A person settles what the hub could not see: "it did close". */

import type { Clock } from "../../lib/clock.ts";
import type { Events } from "../../model/events.ts";
import type { Filed, Testimony } from "../../model/receipt.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import { assertMayApprove } from "../policy/access.ts";
import type { Book, Ticket } from "./book.ts";

interface Needs {
  readonly clock: Clock;
  readonly book: Book;
  readonly events: Events;
  latest(id: string): Filed | undefined;
  /** The tickets that a reading could still revise. They are used, so that no revision is numbered twice. */
  held(): readonly Ticket[];
}

export function createTestifier({ clock, book, events, latest, held }: Needs) {
  function ticketOf(filed: Filed): Ticket {
    const { id, part_of } = filed.receipt;
    const topId = part_of ?? id;
    const top =
      held()
        .map((ticket) => ticket.whole ?? ticket)
        .find((ticket) => ticket.filed.receipt.id === topId) ?? restore(latest(topId) ?? filed);
    return top.members?.find((member) => member.filed.receipt.id === id) ?? top;
  }

  function restore(filed: Filed): Ticket {
    const whole: Ticket = { filed };
    whole.members = filed.receipt.members?.flatMap(({ id }) => {
      const member = latest(id);
      return member ? { filed: member, whole } : [];
    });
    return whole;
  }

  /** On a request to many, the word goes for each member that is in doubt. */
  return function testify(by: Requester, id: string, worked: boolean): void {
    assertMayApprove(by);
    events.emit("settling", id);
    const filed = latest(id);
    if (!filed) throw new Refusal("not_found", `there is no receipt "${id}"`);
    if (filed.receipt.imported) throw new Refusal("conflict", "an imported receipt cannot be settled");
    const ticket = ticketOf(filed);
    const doubtful = (ticket.members ?? [ticket]).filter(({ filed }) => filed.receipt.state === "uncertain");
    if (doubtful.length === 0)
      throw new Refusal(
        "conflict",
        `only an uncertain outcome can be settled, and this one is ${filed.receipt.state}`,
      );

    const value = { state: worked ? "done" : "not_done" };
    const evidence: Testimony = {
      grade: "person",
      source: by.id,
      value,
      at: clock.date(),
      provenance: "believed",
    };
    book.record(doubtful, { kind: "testimony", actor: by.id, words: { by: by.name, role: by.role, worked } });
    for (const one of doubtful) {
      book.finish(one, {
        state: worked ? "verified" : "failed",
        reason: "settled",
        evidence,
        detail: by.name,
      });
    }
  };
}
