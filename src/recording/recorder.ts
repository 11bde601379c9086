/** Puts every input that can change a command's lifecycle into the entries that the command writes anyway. */

import { isDeepStrictEqual } from "node:util";
import type { Ticket } from "../kernel/receipts/writer.ts";
import type { Recorder, RecorderHost } from "../kernel/recording/recorder.ts";
import { getOrInsert } from "../lib/maps.ts";
import type { Reading, Route, Value } from "../model/device.ts";
import type { Input, Mark } from "../model/marks.ts";
import type { Plan } from "../model/plan.ts";
import { citedFor } from "./cited.ts";
import { CODES } from "./marks.ts";
import { createSnapshots } from "./snapshots.ts";
import { createTape, drain, note, type Tape } from "./tape.ts";

/** An outcome has its reading in its evidence; a `reading` entry is one. */
type Citing = { readonly evidence?: { readonly value: Value } | null; readonly value?: Value };

function withdrawal({ admitting }: Tape, { stored }: Ticket, by: string): Input {
  return admitting && ["requested", "held"].includes(admitting.stored.receipt.state)
    ? ["withdrawn", stored.opened, by, admitting.stored.opened]
    : ["withdrawn", stored.opened, by];
}

export function createRecorder(needs: RecorderHost): Recorder {
  const { clock, directory, journal, pacer } = needs;
  const snapshots = createSnapshots(needs);
  const tapes = new Map<string, Tape>();
  /** By route, the tapes that listen to it, each with a route to its own device. */
  const listeners = new Map<string, Map<Tape, Route>>();
  const followed = new WeakMap<Ticket, { tape: Tape; route: Route; plan: Plan }>();
  /** Receipts whose latest entry is other receipts' latest too. */
  const joint = new WeakSet<Ticket>();
  let counted = { since: 0, inputs: 0 };

  // The wall clock, since that is what entries are dated by.
  const now = () => Date.parse(clock.date());
  const isListening = ({ open, until }: Tape) => open.size > 0 || clock.now() <= until;
  const plansOf = (tape: Tape, route: Route) => [...new Set([...tape.open.values(), ...needs.plans(route)])];

  function hear(tape: Tape, { gateway }: Route, input: Input): void {
    const at = now();
    if (gateway && pacer.isFull(gateway)) {
      const { seq } = journal.latest();
      if (counted.since !== seq) counted = { since: seq, inputs: 0 };
      note(tape, at, ["nth", seq, ++counted.inputs]);
    }
    note(tape, at, input);
  }

  function tell(id: string, input: (tape: Tape, device: Route) => Input): void {
    for (const [tape, device] of listeners.get(id) ?? [])
      if (isListening(tape)) hear(tape, device, input(tape, device));
  }

  function mark(route: Route, input: Input): void {
    const tape = tapes.get(route.identity);
    if (tape) hear(tape, route, input);
  }

  function listen(tape: Tape, device: Route, around: readonly Route[]): void {
    for (const { id } of around) {
      tape.routes.set(id, !!directory.connection(id)?.connected);
      getOrInsert(listeners, id, () => new Map()).set(tape, device);
    }
  }

  function ended(ticket: Ticket): void {
    const { tape, route, plan } = followed.get(ticket) ?? {};
    if (!tape || !route || !plan) return;
    tape.open.delete(ticket);
    if (tape.admitting === ticket) tape.admitting = undefined;
    const lagMs = (snapshots.witnessOf(route)?.lag_s ?? 0) * 1000;
    const lingersMs = Math.max(plan.settleMs, plan.withinMs + plan.fadeMs) + lagMs;
    tape.until = Math.max(tape.until, clock.now() + lingersMs);
  }

  // This comes before any feature hears of the command.
  needs.events.on("commanded", (_, { identity }, asked) => {
    const tape = tapes.get(identity);
    if (tape) tape.admitting = [...tape.open].find(([, plan]) => plan === asked)?.[0];
  });

  return {
    mark,
    sending(route) {
      const tape = tapes.get(route.identity) ?? createTape();
      const number = ++tape.sends;
      return (handover) => {
        const before = tape.sends - number;
        const isUsual = before === 0 && handover.result === "completed";
        hear(tape, route, isUsual ? ["h"] : ["h", before, handover]);
      };
    },

    survey(ids, asked, except) {
      return snapshots.around(ids, except).map((route) => snapshots.stood(route, [], asked));
    },

    follow(route, plan, asked, enter) {
      const around = snapshots.around([route.id]);
      const tape = getOrInsert(tapes, route.identity, createTape);
      if (!isListening(tape)) tape.heard = [];
      listen(tape, route, around);
      const coming = [plan, ...tape.open.values()];
      const stood = around.map((one) => snapshots.stood(one, coming, asked, route.id));
      const marks = drain(tape, now(), route.id);
      if (marks.length > 0 || tape.open.size > 0 || needs.isAwaited(route))
        marks.push([0, "after", tape.last]);
      const ticket = enter([...marks, ...stood]);
      tape.open.set(ticket, plan);
      tape.last = ticket.stored.head;
      followed.set(ticket, { tape, route, plan });
      return ticket;
    },

    record(tickets, draft, enter) {
      const [first] = tickets;
      const own = first && followed.get(first)?.tape;
      const tape = tickets.every((ticket) => followed.get(ticket)?.tape === own) ? own : undefined;
      const { evidence, value = evidence?.value, in: given = [] } = draft.words as Citing & { in?: Mark[] };
      const heard = first && tape ? drain(tape, now(), first.stored.receipt.device, value) : [...given];
      // A late reading must not bring redacted words back.
      const marks = tickets.some(({ stored }) => stored.receipt.redacted) ? [] : heard;
      if (tape && tape.last !== draft.parents[0]) marks.push([0, "after", tape.last]);
      if (!first || !tape || tickets.length > 1 || joint.has(first))
        marks.push([0, "for", ...tickets.map(({ stored }) => stored.opened)]);

      const seq = enter(marks);
      if (tape) tape.last = seq;
      for (const ticket of tickets) {
        if (tickets.length > 1) joint.add(ticket);
        else joint.delete(ticket);
        if (draft.kind === "outcome") ended(ticket);
      }
      return seq;
    },

    read: ({ id }: Route, { basis, value, covers }: Reading) =>
      tell(id, (tape, device) => [CODES[basis], citedFor(plansOf(tape, device), value), id, covers]),
    called: ({ id }: Route, command: string) => tell(id, () => ["called", id, command]),
    /** The gateway's budget of reads is spent on queries too, which are not recorded. */
    rationed: (route: Route) => mark(route, ["lost", "budget"]),
    /** The gate is asked again before each send, and may find another device there, or an edited script. Trust may change too. */
    described(route: Route, before: Route | undefined): void {
      for (const [tape, device] of listeners.get(route.id) ?? []) {
        if (!isListening(tape) || isDeepStrictEqual(route, before)) continue;
        const around = snapshots.around([route.id]);
        listen(tape, device, around);
        for (const one of around) {
          const [, ...input] = snapshots.stood(one, [...tape.open.values()]);
          note(tape, now(), input);
        }
      }
    },
    removed(route: Route): void {
      tell(route.id, () => ["removed", route.id]);
      snapshots.forget(route);
    },
    forget({ identity }: Route): void {
      const tape = tapes.get(identity);
      if (!tape || tape.open.size > 0) return;
      tapes.delete(identity);
      for (const id of tape.routes.keys()) {
        listeners.get(id)?.delete(tape);
        if (listeners.get(id)?.size === 0) listeners.delete(id);
      }
    },
    connectionChanged(): void {
      for (const tape of [...tapes.values()].filter(isListening)) {
        for (const [id, was] of tape.routes) {
          const is = directory.connection(id)?.connected ?? was;
          if (is !== was) note(tape, now(), [is ? "connected" : "away", id]);
          tape.routes.set(id, is);
        }
      }
    },
    withdrawn(isPicked: (ticket: Ticket) => boolean, by: string): void {
      for (const tape of tapes.values()) {
        for (const ticket of tape.open.keys())
          if (isPicked(ticket)) note(tape, now(), withdrawal(tape, ticket, by));
      }
    },
  };
}
