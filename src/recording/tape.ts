/** What has reached one device's commands, and waits for the next entry about that device. */
import { isDeepStrictEqual } from "node:util";
import type { Ticket } from "../kernel/receipts/writer.ts";
import type { Value } from "../model/device.ts";
import type { Basis, Input, Mark } from "../model/marks.ts";
import type { Plan } from "../model/plan.ts";
import { BASES, brief } from "./marks.ts";

/** Limits the size of an entry, however often a device reports. */
const MOST_MARKS = 500;

export interface Tape {
  /** The receipts that have not ended. */
  readonly open: Map<Ticket, Plan>;
  /** The latest of them to come up for admission. */
  admitting?: Ticket;
  /** The routes that it listens to, and whether each was connected. */
  readonly routes: Map<string, boolean>;
  /** Until then, a reading can still bear on a command that has ended. */
  until: number;
  /** The device's latest entry. */
  last: number;
  sends: number;
  heard: { readonly at: number; readonly input: Input }[];
}

export const createTape = (): Tape => ({
  open: new Map(),
  routes: new Map(),
  until: 0,
  last: 0,
  sends: 0,
  heard: [],
});

export function note(tape: Tape, at: number, input: Input): void {
  if (tape.heard.length >= MOST_MARKS) tape.heard = [{ at, input: ["lost", "readings"] }];
  tape.heard.push({ at, input });
}

const isReading = (input: Input): input is readonly [Basis, Value, string, string[]?] => input[0] in BASES;

/** Empties the tape into marks for an entry about `device`. The `cited` value is left out, since the entry has it. */
export function drain(tape: Tape, now: number, device: string | null, cited?: Value): Mark[] {
  return tape.heard.splice(0).map(({ at, input }): Mark => {
    const ago = Math.max(0, now - at);
    if (!isReading(input)) return [ago, ...input];
    const [basis, value, route, covers] = input;
    if (covers) return [ago, basis, brief(value), route, covers];
    if (route !== device) return [ago, basis, brief(value), route];
    return isDeepStrictEqual(value, cited) ? [ago, basis] : [ago, basis, brief(value)];
  });
}
