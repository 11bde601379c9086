/** The bounds on what a flood can make the hub do. */

import { createBuckets } from "../../lib/buckets.ts";
import { addTo } from "../../lib/maps.ts";

export const PACKETS_PER_SECOND = 5000;
export const PACKETS_PER_SECOND_PER_ADDRESS = 200;
export const MAX_PACKET_BYTES = 9000;

/** Inspections start only while the hub is busy for less than this share of its time, so that commands go first. */
const BUSY_SHARE = 0.4;
const CREDIT_MS = 10;
const DEBT_MS = 50;
const SHORTEST_GAP_MS = 3;
/** The longest pause between inspections, however busy the hub is. */
const LONGEST_GAP_MS = 50;
const MOST_AT_ONCE = 512;
const AT_ONCE_PER_ADDRESS = 4;
const MOST_WAITING = 1024;

/** Returns a function that says whether a packet from this address is looked at. */
export function createPacketGate(): (address: string) => boolean {
  const buckets = createBuckets(performance);
  const perSecond = (key: string, burst: number) => ({ key, burst, perMinute: 60 * burst });
  return (address) =>
    buckets.take([perSecond(address, PACKETS_PER_SECOND_PER_ADDRESS), perSecond("all", PACKETS_PER_SECOND)]);
}

export interface Probe {
  readonly address: string;
  /** Never rejects. */
  run(): Promise<void>;
  dropped(): void;
}

/** How long this process's event loop has been at work. */
export const busyMs = (): number => performance.eventLoopUtilization().active;

/** The newest job goes first, so that a device that arrives after a flood does not wait for it. */
export function createProbeQueue(busyMs: () => number) {
  const waiting: Probe[] = [];
  const running = new Map<string, number>();
  let [total, credit, balance, started] = [0, 0, 0, -LONGEST_GAP_MS];
  let timer: NodeJS.Timeout | undefined;

  function count(address: string, change: number): void {
    addTo(running, address, change);
    total += change;
  }

  function isTime(): boolean {
    const [now, before] = [performance.now(), balance];
    balance = now * BUSY_SHARE - busyMs();
    credit = Math.max(-DEBT_MS, Math.min(credit + balance - before, CREDIT_MS));
    return credit > 0 || now - started >= LONGEST_GAP_MS;
  }

  function next(): void {
    if (timer || total >= MOST_AT_ONCE) return;
    const index = waiting.findLastIndex(({ address }) => (running.get(address) ?? 0) < AT_ONCE_PER_ADDRESS);
    if (index < 0) return;
    timer = setTimeout(() => {
      timer = undefined;
      next();
    }, SHORTEST_GAP_MS).unref();
    const [job] = isTime() ? waiting.splice(index, 1) : [];
    if (!job) return;
    started = performance.now();
    count(job.address, 1);
    void job.run().then(() => {
      count(job.address, -1);
      next();
    });
  }

  return {
    push(job: Probe): void {
      if (waiting.push(job) > MOST_WAITING) waiting.shift()?.dropped();
      next();
    },
    clear(): void {
      waiting.length = 0;
    },
  };
}
