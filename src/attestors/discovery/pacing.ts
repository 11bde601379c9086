/** The bounds on what a flood can make the hub do. */
export const PACKETS_PER_SECOND = 5000;
export const PACKETS_PER_SECOND_PER_ADDRESS = 200;
export const MAX_PACKET_BYTES = 9000;

/** Few run at once, so that commands get their turn. One that keeps the hub waiting gives up its place. */
const BRISK_AT_ONCE = 8;
const BRISK_MS = 25;
export const MOST_AT_ONCE = 512;
export const AT_ONCE_PER_ADDRESS = 4;
export const MOST_WAITING = 1024;

/** Returns a function that says whether a packet from this address is looked at. */
export function createPacketGate(): (address: string) => boolean {
  const counts = new Map<string, number>();
  let [total, until] = [0, 0];
  return (address) => {
    if (performance.now() >= until) {
      counts.clear();
      [total, until] = [0, performance.now() + 1000];
    }
    const count = counts.get(address) ?? 0;
    if (count >= PACKETS_PER_SECOND_PER_ADDRESS || total >= PACKETS_PER_SECOND) return false;
    counts.set(address, count + 1);
    total++;
    return true;
  };
}

export interface Job {
  readonly address: string;
  /** Never rejects. */
  run(): Promise<void>;
  dropped(): void;
}

/** The newest job goes first, so that a device that arrives after a flood does not wait for it. */
export function createJobs() {
  const waiting: Job[] = [];
  const running = new Map<string, number>();
  let [brisk, total] = [0, 0];

  function count(address: string, change: number): void {
    const now = (running.get(address) ?? 0) + change;
    if (now > 0) running.set(address, now);
    else running.delete(address);
    total += change;
  }

  function start({ address, run }: Job): void {
    let isBrisk = true;
    const giveWay = () => {
      if (isBrisk) brisk--;
      isBrisk = false;
      next();
    };
    const timer = setTimeout(giveWay, BRISK_MS).unref();
    brisk++;
    count(address, 1);
    void run().then(() => {
      clearTimeout(timer);
      count(address, -1);
      giveWay();
    });
  }

  function next(): void {
    while (brisk < BRISK_AT_ONCE && total < MOST_AT_ONCE) {
      const index = waiting.findLastIndex(({ address }) => (running.get(address) ?? 0) < AT_ONCE_PER_ADDRESS);
      const [job] = index < 0 ? [] : waiting.splice(index, 1);
      if (!job) return;
      start(job);
    }
  }

  return {
    push(job: Job): void {
      if (waiting.push(job) > MOST_WAITING) waiting.shift()?.dropped();
      next();
    },
    clear(): void {
      waiting.length = 0;
    },
  };
}
