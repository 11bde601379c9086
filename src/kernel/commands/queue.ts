import type { Clock } from "../../lib/clock.ts";
import type { ByProperty } from "../../model/answer-times.ts";
import type { Value } from "../../model/device.ts";
import type { Plan } from "../../model/plan.ts";
import { project } from "../devices/wanted.ts";
import { type Command, MAX_ATTEMPTS, replaces, sameOrder } from "./command.ts";
import { createExpiry } from "./expiry.ts";
import { createVerifier } from "./verifier.ts";

export type Queue = ReturnType<typeof createQueue>;

/** One device's commands, oldest first: whose turn it is, and which makes way for which (P3). */
export function createQueue(clock: Clock, peers?: ByProperty) {
  const verifier = createVerifier<Command>(clock, { peers });
  const { live, settling, times, inFlight } = verifier;
  /** The newest command, while its witness is heard. Nothing has been asked since, so it may be sent again. */
  const awaitingWitness = new Set<Command>();
  const wanted = () => live.filter((command) => !command.outcome && !command.yields);

  /** There is no telling how long that takes, so nothing waits for it. */
  const isTravelling = ({ watch }: Command) => watch.movedAt !== undefined || watch.fadeEnds > clock.now();

  function supersede(older: Command, newer: Plan, cause: number): void {
    const underWay = older.attempts > 0 && !older.passed && !isTravelling(older) && !newer.stop;
    const at = underWay ? older.watch.sentAt + times.usual(older.plan) : clock.now();
    older.yields = { at: Math.min(at, older.yields?.at ?? at), to: older.yields?.to ?? cause };
  }

  return {
    verifier,
    live,
    settling,
    awaitingWitness,
    times,
    inFlight,
    expiry: createExpiry(clock, live),

    /** What the device will show once everything here has run. */
    projected: (value: Value) => wanted().reduce((sum, { plan }) => project(sum, plan.wanted), value),

    /** The command whose outcome an equal one would share. One that has run out of sends deserves another try. */
    twinOf(plan: Plan): Command | undefined {
      const newest = wanted().at(-1);
      if (!newest || newest.queuedCommands.length === 0 || !sameOrder(newest.plan, plan)) return undefined;
      const spent = newest.passed || newest.attempts >= MAX_ATTEMPTS;
      return spent && !isTravelling(newest) ? undefined : newest;
    },

    add(command: Command, cause: number): void {
      const { plan } = command;
      awaitingWitness.clear();
      for (const older of live) {
        if (replaces(plan, older.plan)) supersede(older, plan, cause);
        else if (plan.stop && older.attempts > 0) older.passed = true;
      }
      live.push(command);
    },

    /** One that was started before a restart is older than anything that has been asked since. */
    restore(command: Command): void {
      const newer = live.find(
        (other) => other.queuedCommands.length > 0 && replaces(other.plan, command.plan),
      );
      if (newer) command.yields = { at: clock.now(), to: newer.tickets[0]?.stored.opened ?? 0 };
      live.unshift(command);
    },

    /** Nothing that a travelling command could still send would keep its order, so it is passed for good. */
    takeTurn(command: Command): boolean {
      if (command.plan.stop) return true;
      const ahead = live.slice(0, live.indexOf(command)).filter((older) => !older.passed);
      if (!ahead.every(isTravelling)) return false;
      for (const older of ahead) older.passed = true;
      return true;
    },

    wakeAll(): void {
      for (const command of [...live]) command.wake();
    },
  };
}
