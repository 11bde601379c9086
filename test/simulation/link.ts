/** The hub's end of a link that can stall. Nothing on it is lost unless the hub resets it, so frames arrive late. */
import { sendInTime, TRANSIT_MS } from "../../src/links/in-time.ts";

const UNSENT = { result: "unsent", detail: "the link is slow" };
const COMPLETED = { result: "completed" };

/** `cut` is told when the hub resets the link, and for how long the stall will still last. */
export function createLink({ clock, dice, faults, cut }) {
  let stalledUntil = 0;
  /** Each has what to do when it arrives, and, unless a proxy holds it, when it is dropped. */
  let frames = [];
  const counts = { stalls: 0, heldPastExpiry: 0, stalled: [] };

  function write(arrives, dropped) {
    const frame = { dropped };
    frames.push(frame);
    clock.after(Math.max(0, stalledUntil - clock.now()) + 1, () => {
      if (!frames.includes(frame)) return;
      frames = frames.filter((other) => other !== frame);
      arrives();
    });
  }

  function mayStall() {
    if (!dice.chance(faults.stalls)) return;
    counts.stalls++;
    stalledUntil = Math.max(stalledUntil, clock.now() + dice.pick([300, 2000, 7000, 33_000, 60_000]));
    counts.stalled.push({ from: clock.now(), to: stalledUntil });
  }

  function dropQueued() {
    const queued = frames.filter(({ dropped }) => dropped);
    frames = frames.filter(({ dropped }) => !dropped);
    for (const { dropped } of queued) dropped();
  }

  /** `ifAlive` keeps a hub that has crashed from hearing of anything. */
  function open(ifAlive) {
    const line = {
      clock: { ...clock, after: (ms, run) => clock.after(ms, ifAlive(run)) },
      ping: (answered) =>
        write(
          ifAlive(() => answered(true)),
          ifAlive(() => answered(false)),
        ),
      reset() {
        cut(Math.max(0, stalledUntil - clock.now()));
        dropQueued();
      },
    };

    /** As to a broker: the hub's own code probes the link, and resets it. */
    function sendProbed(arrives, { expiresInMs, done }) {
      function publish() {
        mayStall();
        write(arrives, () => {});
        done(COMPLETED);
      }
      sendInTime(line, expiresInMs, publish, () => done(UNSENT));
    }

    /** As to Home Assistant, through a proxy: the far end checks the deadline that the kernel gave. */
    function sendWithDeadline(arrives, { expiresInMs, done }) {
      const latest = clock.now() + Math.min(expiresInMs, TRANSIT_MS);
      write(() => {
        const isInTime = clock.now() < latest;
        if (isInTime) arrives();
        ifAlive(done)(isInTime ? COMPLETED : UNSENT);
      });
    }

    return {
      send(hasDeadline, arrives, sending) {
        mayStall();
        if (stalledUntil > clock.now() + sending.expiresInMs) counts.heldPastExpiry++;
        (hasDeadline ? sendWithDeadline : sendProbed)(arrives, sending);
      },
      read: (arrives) => write(arrives, () => {}),
    };
  }

  return { open, dropQueued, counts };
}
