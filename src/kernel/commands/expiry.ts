import type { Clock } from "../../lib/clock.ts";
import type { Command, QueuedCommand } from "./command.ts";

export const DEFAULT_EXPIRY_MS = 30_000;
/** After this long in a gateway's line, nobody expects the command any more. */
const LONGEST_PACED_MS = 600_000;

/** A motor that has missed two sends may be behind a box that runs only so many at a time. */
export const waitsForMotors = ({ attempts, plan }: Command): boolean =>
  attempts >= 2 && plan.property === "position";

const waitsForPacing = (command: Command, { request }: QueuedCommand) =>
  (command.attempts === 0 || waitsForMotors(command)) && request.expiresIn === undefined;

/**
 * When the requests in one device's queue expire. The default expiry stands still while the hub's own pacing
 * holds back a first send, or a motor's repeat. An expiry that the requester gave never does (P4).
 */
export function createExpiry(clock: Clock, live: readonly Command[]) {
  let paced: { readonly command: Command; readonly since: number } | undefined;

  return {
    of: (command: Command, queued: QueuedCommand) =>
      queued.sendBy + (paced && waitsForPacing(command, queued) ? LONGEST_PACED_MS : 0),

    setPaced(command: Command, isPaced: boolean): void {
      if (isPaced && (command.attempts === 0 || waitsForMotors(command)))
        paced ??= { command, since: clock.now() };
      if (isPaced || paced?.command !== command) return;
      const pacedMs = Math.min(clock.now() - paced.since, LONGEST_PACED_MS);
      paced = undefined;
      for (const one of live) {
        for (const queued of one.queuedCommands.filter((queued) => waitsForPacing(one, queued)))
          queued.sendBy = Math.min(queued.sendBy + pacedMs, clock.now() + DEFAULT_EXPIRY_MS);
      }
      for (const other of live.filter((one) => one !== command)) other.wake();
    },
  };
}
