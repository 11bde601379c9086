/** For a peer that cannot be told when a command expires: the hub keeps it from arriving late as well as it can (P4). */
import type { Clock } from "../lib/clock.ts";

/** However far off its expiry is, a send must arrive within this time. A link that takes longer is dead. */
export const TRANSIT_MS = 8000;
/** A send waits at most this long for a ping, so that the kernel soon checks whether it is still wanted. */
const PROBE_MS = 2000;
/** Timers ring late, so the link is reset this long before the expiry. */
const MARGIN_MS = 10;

export interface PingedConnection {
  readonly clock: Pick<Clock, "now" | "after" | "soon">;
  /** Says true once the peer has read all that was written before, and false if the connection ends first. */
  ping(answered: (isAnswered: boolean) => void): void;
  reset(): void;
}

function pingOrReset(line: PingedConnection, ms: number, answered?: (isAnswered: boolean) => void): void {
  let isOver = false;
  // If the hub itself was busy, the answer is here already and only needs to be read.
  const stopTimer = line.clock.after(ms, () => line.clock.soon(() => isOver || line.reset()));
  line.ping((isAnswered) => {
    isOver = true;
    stopTimer();
    answered?.(isAnswered);
  });
}

/** Writes only to a link that has just answered, and resets it if the command has not arrived in time. */
export function sendInTime(
  line: PingedConnection,
  expiresInMs: number,
  write: () => void,
  giveUp: () => void,
): void {
  const { clock } = line;
  const began = clock.now();
  const arriveBy = began + Math.min(expiresInMs, TRANSIT_MS) - MARGIN_MS;
  let isDecided = false;

  function decide(isAnswered: boolean): void {
    if (isDecided) return;
    isDecided = true;
    stopTimer();
    // The command will need about as long as the ping did.
    if (isAnswered && arriveBy - clock.now() > clock.now() - began) {
      write();
      pingOrReset(line, arriveBy - clock.now());
    } else giveUp();
  }

  const stopTimer = clock.after(Math.min(expiresInMs, PROBE_MS), () => decide(false));
  pingOrReset(line, TRANSIT_MS, decide);
}
