import type { Clock } from "../../lib/clock.ts";
import type { Gateway } from "../../model/device.ts";

/** In the order in which one requester's sends get their turn. */
const PRIORITIES = ["urgent", "first", "repeat"] as const;

export interface Send {
  readonly requester: string;
  readonly priority: (typeof PRIORITIES)[number];
  /** How long its device should need to answer. After that, an urgent send no longer waits for this one. */
  readonly expectedMs: number;
  /** It waits until no motor on the gateway travels, since those may be what keeps its device from answering. */
  readonly waitsForMotors?: boolean;
  wake(): void;
}

export interface Slot {
  isGranted(): boolean;
  /** When to ask again. A slot that is given up wakes the next in line by itself. */
  nextChance(): number;
  /** Gives the slot up, or stops waiting for it. `unanswered` says that its device has stayed silent. */
  leave(unanswered?: boolean): void;
  /** Its motor has set off, and travels until the next `leave`. */
  travels(): void;
}

interface Line {
  readonly waiting: Set<Send>;
  /** The sends that have a slot, and when each is overdue. */
  readonly busy: Map<Send, number>;
  readonly travelling: Set<Send>;
  resting: boolean;
  serving: boolean;
  /** The last slot was given up for silence, so more silent devices may be waiting. */
  stalled: boolean;
}

const UNPACED: Slot = { isGranted: () => true, nextChance: () => Infinity, leave() {}, travels() {} };

const isFull = ({ atOnce }: Gateway, { resting, busy }: Line) => resting || busy.size >= atOnce;

/**
 * The requester with the fewest slots goes first, so a flood cannot keep a person waiting (P10).
 * In a stalled line the newest goes first, since it would otherwise wait for every dead device ahead of it.
 */
function nextIn({ waiting, busy, travelling, stalled }: Line, onlyUrgent: boolean): Send | undefined {
  const held = new Map<string, number>();
  for (const { requester } of busy.keys()) held.set(requester, (held.get(requester) ?? 0) + 1);
  let next: Send | undefined;
  let best = Infinity;
  for (const send of waiting) {
    if (send.priority !== "urgent" && (onlyUrgent || (send.waitsForMotors && travelling.size > 0))) continue;
    const rank = (held.get(send.requester) ?? 0) * PRIORITIES.length + PRIORITIES.indexOf(send.priority);
    if (rank < best || (rank === best && stalled && send.priority === "first")) [next, best] = [send, rank];
  }
  return next;
}

export type Pacer = ReturnType<typeof createPacer>;

/** Keeps a gateway from being given more than it can take. */
export function createPacer(clock: Clock) {
  const lines = new Map<string, Line>();

  const dueTimes = ({ busy }: Line) => [...busy.values()].filter((at) => at > clock.now());

  function serve(gateway: Gateway, line: Line): void {
    // One that is woken may leave at once. The loop below goes on for it, however long the line is.
    if (line.serving) return;
    line.serving = true;
    while (!line.resting && dueTimes(line).length < gateway.atOnce) {
      const next = nextIn(line, isFull(gateway, line));
      if (!next) break;
      const keepsSlot = next.priority === "urgent" || gateway.busyWhileMoving;
      line.waiting.delete(next);
      line.busy.set(next, keepsSlot ? Infinity : clock.now() + next.expectedMs);
      if (gateway.gapMs > 0) {
        line.resting = true;
        clock.after(gateway.gapMs, () => {
          line.resting = false;
          serve(gateway, line);
        });
      }
      next.wake();
    }
    line.serving = false;
  }

  return {
    isFull(gateway: Gateway): boolean {
      const line = lines.get(gateway.id);
      return !!line && isFull(gateway, line);
    },
    join(gateway: Gateway | undefined, send: Send): Slot {
      if (!gateway) return UNPACED;
      const line: Line = lines.get(gateway.id) ?? {
        waiting: new Set(),
        busy: new Map(),
        travelling: new Set(),
        resting: false,
        serving: false,
        stalled: false,
      };
      lines.set(gateway.id, line);
      line.waiting.add(send);
      serve(gateway, line);
      const mayOvertake = () => send.priority === "urgent" && line.waiting.has(send);
      return {
        isGranted() {
          if (mayOvertake()) serve(gateway, line);
          return line.busy.has(send);
        },
        nextChance: () => (mayOvertake() ? Math.min(...dueTimes(line)) : Infinity),
        travels: () => void line.travelling.add(send),
        leave(unanswered = false) {
          line.waiting.delete(send);
          if (line.busy.delete(send)) line.stalled = unanswered;
          else if (!line.travelling.has(send)) return;
          line.travelling.delete(send);
          serve(gateway, line);
        },
      };
    },
  };
}
