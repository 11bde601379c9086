/** For a peer that cannot be told when a command expires: the hub keeps it from arriving late as well as it can (P4). */
import { setImmediate as nextTurn } from "node:timers/promises";
import { within } from "../waiting.ts";

/** However far off its expiry is, a send must arrive within this time. A link that takes longer is dead. */
export const TRANSIT_MS = 8000;
/** A send waits no longer for its link, so that the kernel soon decides again whether it is still wanted. */
const PROBE_MS = 2000;

export interface Line {
  /** Resolves true once the peer has read all that was written before, and false if the connection ends first. */
  ping(): Promise<boolean>;
  reset(): void;
}

async function resetUnlessAnswered(line: Line, pong: Promise<boolean>, by: number): Promise<void> {
  if ((await within(by - performance.now(), pong)) !== undefined) return;
  // If the hub itself was busy, the answer is here already and only needs to be read.
  if ((await Promise.race([pong, nextTurn()])) === undefined) line.reset();
}

/** Writes only to a link that has just answered, and resets it if the command has not arrived in time. */
export async function sendInTime(line: Line, expiresInMs: number, write: () => void): Promise<boolean> {
  const began = performance.now();
  const arriveBy = began + Math.min(expiresInMs, TRANSIT_MS);
  const probe = line.ping();
  if (!(await within(Math.min(expiresInMs, PROBE_MS), probe))) {
    void resetUnlessAnswered(line, probe, began + TRANSIT_MS);
    return false;
  }
  if (performance.now() >= arriveBy) return false;
  write();
  void resetUnlessAnswered(line, line.ping(), arriveBy);
  return true;
}
