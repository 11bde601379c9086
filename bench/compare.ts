import { setTimeout as sleep } from "node:timers/promises";

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const rounded = (number) => Number(number.toFixed(3));

/** Times two arms in turn, so that whatever else the machine does falls on both. Each is given the round. */
export async function compare(title, { floor, hub }, { rounds, warmUp, pauseMs, target, withinMs, after }) {
  const times = { floor: [], hub: [] };
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const [name, arm] of Object.entries({ floor, hub })) {
      const start = performance.now();
      await Promise.race([arm(round), deadline(name, withinMs)]);
      if (round >= warmUp) times[name].push(performance.now() - start);
      await after?.();
      await sleep(pauseMs);
    }
  }
  const [floor_ms, hub_ms] = [times.floor, times.hub].map((list) => rounded(median(list)));
  const ratio = rounded(hub_ms / floor_ms);
  console.log(
    `${title}: ${hub_ms} ms against ${floor_ms} ms, ${ratio} times (median of ${rounds}; the mark is ${target})`,
  );
  return { floor_ms, hub_ms, ratio, target, rounds };
}

export const deadline = (name, ms = 10_000) =>
  new Promise((_, reject) => setTimeout(reject, ms, new Error(`The ${name} did not answer`)).unref());
