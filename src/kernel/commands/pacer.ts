import type { Gateway } from "../devices/device.ts";
import type { Clock } from "../ports.ts";

export interface Slot {
  granted: boolean;
  /** Gives the slot up, or stops waiting for it. */
  leave(): void;
}

interface Waiter extends Slot {
  readonly requester: string;
  wake(): void;
}

interface Line {
  readonly waiting: Set<Waiter>;
  readonly busy: Set<Waiter>;
  resting: boolean;
  serving: boolean;
}

const isFull = ({ atOnce }: Gateway, { resting, busy }: Line) => resting || busy.size >= atOnce;

export type Pacer = ReturnType<typeof createPacer>;

/** Keeps a gateway from being given more than it can take. */
export function createPacer(clock: Clock) {
  const lines = new Map<string, Line>();

  /** The requester with the fewest slots goes first, so a flood cannot keep a person waiting (P10). */
  function nextIn({ waiting, busy }: Line): Waiter | undefined {
    const held = ({ requester }: Waiter) => [...busy].filter((one) => one.requester === requester).length;
    let next: Waiter | undefined;
    for (const waiter of waiting) {
      if (!next || (waiter.requester !== next.requester && held(waiter) < held(next))) next = waiter;
    }
    return next;
  }

  function serve(gateway: Gateway, line: Line): void {
    // One that is woken may leave at once. The loop below goes on for it, however long the line is.
    if (line.serving) return;
    line.serving = true;
    while (!isFull(gateway, line)) {
      const next = nextIn(line);
      if (!next) break;
      line.waiting.delete(next);
      line.busy.add(next);
      next.granted = true;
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
    join(gateway: Gateway | undefined, requester: string, wake: () => void): Slot {
      if (!gateway) return { granted: true, leave() {} };
      const line: Line = lines.get(gateway.id) ?? {
        waiting: new Set(),
        busy: new Set(),
        resting: false,
        serving: false,
      };
      lines.set(gateway.id, line);
      const waiter: Waiter = {
        requester,
        wake,
        granted: false,
        leave() {
          line.waiting.delete(waiter);
          if (line.busy.delete(waiter)) serve(gateway, line);
        },
      };
      line.waiting.add(waiter);
      serve(gateway, line);
      return waiter;
    },
  };
}
