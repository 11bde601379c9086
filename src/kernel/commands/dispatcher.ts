import { extended } from "../../lib/json.ts";
import { drive } from "../../lib/steps.ts";
import { isKnown, isOffline, type Reading, type Route, type Value } from "../../model/device.ts";
import type { Order } from "../../model/ports.ts";
import type { Outcome, Sent } from "../../model/receipt.ts";
import type { Requester } from "../../model/roles.ts";
import { asSeenBy } from "../devices/jobs.ts";
import { reached } from "../devices/wanted.ts";
import type { Claim } from "../policy/gate.ts";
import type { Ticket } from "../receipts/writer.ts";
import { type CommandServices, dropQueued } from "./attempt.ts";
import type { Command, QueuedCommand } from "./command.ts";
import { echoesOwedAfterSend, LATEST_ECHO_MS } from "./echoes.ts";
import { createGroupSend } from "./group-send.ts";
import { type Beginning, lifecycle } from "./lifecycle.ts";
import type { Queue } from "./queue.ts";
import type { Queues } from "./queues.ts";
import { createWatch } from "./watch.ts";

/** How many requests one requester may have in one device's queue. */
const MAX_QUEUED = 50;

const isFull = ({ live }: Queue, { id }: Requester) =>
  live.flatMap((command) => command.tickets).filter((ticket) => ticket.stored.receipt.requester_id === id)
    .length >= MAX_QUEUED;

export type Dispatcher = ReturnType<typeof createDispatcher>;

/** Holds every device's queue: starts each command's lifecycle, and passes readings and withdrawals on to it. */
export function createDispatcher(services: CommandServices, { queues, queueOf }: Queues) {
  const { clock, directory, receiptWriter, events } = services;
  /** By route, the queue that it had before its identity changed. */
  const left = new Map<string, Queue>();
  const allLive = () => [...queues.values()].flatMap((queue) => queue.live);

  /** Nothing moves until the command is in its queue, and woken. */
  function commandOf(
    { route, reader, plan }: Pick<Command, "route" | "reader" | "plan">,
    ticket: Ticket,
    begins: Beginning,
  ) {
    const queue = queueOf(route);
    const reading = asSeenBy(plan, directory.reading(reader.id));
    const watch = createWatch(undefined);
    if (isKnown(reading?.value)) watch[reading.basis === "stale" ? "retained" : "last"] = reading.value;
    const command: Command = {
      route,
      reader,
      plan,
      watch,
      tickets: [ticket],
      queuedCommands: [],
      attempts: 0,
      passed: false,
      wake() {},
    };
    const after = (ms: number, run: () => void) => services.hooks.after(route, ms, run);
    command.wake = drive(
      { now: clock.now, after },
      lifecycle(extended(services, { command, queue }), begins),
    );
    return command;
  }

  function turnedAway(queued: QueuedCommand): Outcome | undefined {
    const { request, route } = queued;
    const fenced = services.checks.refusalOf(queued);
    if (fenced) return { state: "refused", reason: fenced.reason, detail: fenced.message };
    const detail = `the queue of ${route.id} is full: it holds ${MAX_QUEUED} of your requests`;
    return isFull(queueOf(route), request.requester)
      ? { state: "refused", reason: "queue_full", detail }
      : undefined;
  }

  function share(twin: Command, queued: QueuedCommand): void {
    const { ticket } = queued;
    const { receipt, sent, head } = (twin.tickets[0] as Ticket).stored;
    twin.tickets.push(ticket);
    twin.queuedCommands.push(queued);
    if (sent) {
      receiptWriter.amend(ticket, { attempts: receipt.attempts });
      receiptWriter.advance(ticket, "started", { sent });
    }
    receiptWriter.record([ticket], { kind: "shared", words: { with: receipt.id } }, [head]);
  }

  /** Returns the new command, unless the queued command was turned away or shares another's. */
  function admit(queued: QueuedCommand): Command | undefined {
    const { route, plan, ticket } = queued;
    // First, so that it cannot share a command which it has just had withdrawn.
    events.emit("commanded", queued.request.requester, route, plan, queued.request);
    const twin = queueOf(route).twinOf(plan);
    // However many of a requester's commands wait, it can still stop or lock.
    const refusal = plan.reserve && !twin ? undefined : turnedAway(queued);
    if (refusal) {
      receiptWriter.finish(ticket, refusal);
      return undefined;
    }
    receiptWriter.advance(ticket, "admitted");
    if (twin) {
      share(twin, queued);
      return undefined;
    }
    const command = commandOf(queued, ticket, "new");
    command.queuedCommands.push(queued);
    queueOf(route).add(command, ticket.stored.opened);
    events.emit("queueChanged", route);
    return command;
  }

  /** A native send reaches every member at once, so it keeps their order only if nothing is ahead of any. */
  function carry(order: Order, commands: readonly Command[]): void {
    const isOnline = ({ route }: Command) => !isOffline(directory.reading(route.id)?.value);
    const members = commands.filter(isOnline);
    const isFree = (command: Command) =>
      !command.plan.wiredAsToggle &&
      // A group passes on no job's name.
      !command.plan.job &&
      directory.connection(command.route.id)?.connected &&
      queueOf(command.route).live.every(
        (other) => other === command || (other.yields?.at ?? Infinity) <= clock.now(),
      );
    if (!members.every(isFree)) return;
    // One that has failed as offline may be back by the time of the send, which must not reach it then.
    const intact = () =>
      commands.every((one) => (members.includes(one) ? !one.outcome && !one.yields : !isOnline(one)));
    const groupSend = createGroupSend(order, intact, services.send);
    for (const member of members) member.groupSend = groupSend;
  }

  function end(command: Command, outcome: Outcome): void {
    command.outcome ??= outcome;
    command.wake();
  }

  return {
    /** `native` is the group or scene that can carry the first send to all of them. */
    admit(queuedCommands: readonly QueuedCommand[], native?: Order): void {
      const commands = queuedCommands.flatMap((queued) => admit(queued) ?? []);
      if (native && commands.length === queuedCommands.length) carry(native, commands);
      for (const { route } of queuedCommands) queueOf(route).wakeAll();
    },

    /** Takes up a command that was started `ageMs` ago, before a restart. */
    resume(routes: Pick<Command, "route" | "reader">, ticket: Ticket, sent: Sent, ageMs: number): void {
      const [{ route }, { plan, before }] = [routes, sent];
      const command = commandOf({ ...routes, plan }, ticket, "resumed");
      const since = clock.now() - ageMs;
      command.attempts = ticket.stored.receipt.attempts;
      command.passed = true;
      const stood = !!before && reached(plan.wanted, before, before);
      Object.assign(command.watch, {
        since,
        sentAt: since,
        standsFrom: 0,
        start: before,
        last: undefined,
        stood,
        // A quick restart may come between a send and its echo.
        echoesOwed: ageMs < LATEST_ECHO_MS ? echoesOwedAfterSend(command.watch, routes.reader, plan) : 0,
      });
      queueOf(route).restore(command);
      events.emit("queueChanged", route);
      queueOf(route).wakeAll();
    },

    observe(route: Route, reading: Reading): void {
      for (const queue of new Set([queues.get(route.identity), left.get(route.id)])) {
        if (queue?.verifier.observe(route, reading)) queue.wakeAll();
      }
    },

    /** A route was merged, or parted. What is under way ends in the queue that it began in. */
    moved(route: Route, from: string): void {
      const queue = queues.get(from);
      if (queue) left.set(route.id, queue);
    },

    forget({ id, identity }: Route): void {
      left.delete(id);
      if (queues.get(identity)?.live.length === 0) queues.delete(identity);
    },

    /** Someone else has commanded the device: the person wins. */
    calledElsewhere(route: Route, properties: readonly (string | undefined)[]): void {
      const queue = queues.get(route.identity);
      if (!queue) return;
      queue.awaitingWitness.clear();
      const affected = ({ plan }: Command) =>
        plan.property !== undefined && properties.includes(plan.property);
      for (const command of queue.settling.keys()) if (affected(command)) queue.settling.delete(command);
      for (const command of queue.live.filter(affected)) {
        command.outcome ??= { state: "superseded", reason: "called_elsewhere" };
      }
      queue.wakeAll();
    },

    /** Withdraws the requests that `picked` picks: those not sent yet end, and the others are not repeated. */
    cancel(picked: (ticket: Ticket) => boolean, outcome: Outcome): void {
      const witnessed = [...queues.values()].flatMap((queue) => [...queue.awaitingWitness]);
      for (const command of [...allLive(), ...witnessed]) {
        const last = dropQueued({ command, receiptWriter }, ({ ticket }) =>
          picked(ticket) ? outcome : undefined,
        );
        if (last && command.attempts === 0) end(command, last);
      }
    },

    /** Ends every command now. Each is given its outcome before any is woken, so that none takes a turn. */
    abandon(unsent: Outcome, sent: Outcome): void {
      const commands = allLive();
      for (const command of commands) command.outcome ??= command.attempts > 0 ? sent : unsent;
      for (const command of commands) command.wake();
    },

    /** For a replay that has lost its way on a device: it goes on from nothing there. */
    clear({ identity }: Route): void {
      const commands = [...(queues.get(identity)?.live ?? [])];
      for (const command of commands) command.outcome ??= { state: "cancelled", reason: "withdrawn" };
      for (const command of commands) command.wake();
      queues.delete(identity);
    },

    tickets: (): Ticket[] =>
      [...queues.values()]
        .flatMap(({ live, settling }) => [...live, ...settling.keys()])
        .flatMap(({ tickets }) => tickets),
    wakeAll(): void {
      for (const queue of queues.values()) queue.wakeAll();
    },
    projected: (route: Route, value: Value) => queues.get(route.identity)?.projected(value) ?? value,
    wouldShare({ request, route, plan }: Claim): boolean {
      const queue = queues.get(route.identity);
      return !!queue?.twinOf(plan) && !isFull(queue, request.requester);
    },
    length: (route: Route) => queues.get(route.identity)?.live.length ?? 0,
  };
}
