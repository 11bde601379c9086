/** Commands a second with no budget and no pacing, against the relay with grouped writes. */
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "../../test/support/processes.ts";
import { withArms } from "../against-relay.ts";
import { deadline, median, rounded } from "../compare.ts";
import { usageOf } from "../process.ts";
import { atEachSize, SIZES } from "./sizes.ts";

const [AT_ONCE, BURST_MS, WARM_UP, BURSTS, TARGET] = [200, 1000, 3, 7, 0.5];
const [MANY, LATER_CALLS] = [500, 5];
/** What a call leaves to do, such as publishing states and collecting garbage, is part of its cost. */
const SETTLE_MS = 700;

/** Each of 200 askers waits for its receipt, and then commands the next of its own `lampsEach` lamps. */
async function burst({ pid, toggle }, lampsEach) {
  const [start, before] = [performance.now(), usageOf(pid).cpuSeconds];
  let commands = 0;
  async function ask(_, asker) {
    for (let turn = 0; performance.now() - start < BURST_MS; turn++, commands++)
      await toggle(asker * lampsEach + (turn % lampsEach));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, ask));
  const seconds = (performance.now() - start) / 1000;
  return { commands, perSecond: commands / seconds, cpuSeconds: usageOf(pid).cpuSeconds - before };
}

function summaryOf(bursts) {
  const total = (key) => bursts.reduce((sum, one) => sum + one[key], 0);
  return {
    per_second: Math.round(median(bursts.map(({ perSecond }) => perSecond))),
    cpu_us_per_command: Math.round((1e6 * total("cpuSeconds")) / total("commands")),
  };
}

/** The arms take turns, so that whatever else the machine does falls on both. */
async function race(arms, lampsEach) {
  const bursts = { floor: [], hub: [] };
  for (let round = 0; round < WARM_UP + BURSTS; round++) {
    for (const [name, arm] of Object.entries(arms)) {
      const result = await Promise.race([burst(arm, lampsEach), deadline(name, 60_000)]);
      if (round >= WARM_UP) bursts[name].push(result);
    }
  }
  const [floor, hub] = [bursts.floor, bursts.hub].map(summaryOf);
  return { floor, hub, ratio: rounded(hub.per_second / floor.per_second), target: TARGET };
}

export async function throughputAt(broker, url, devices) {
  const [folder, lampsEach] = [scratchFolder(), devices / SIZES.usual];
  const result = await withArms({ url, folder, devices, grouped: true }, (arms) =>
    race(arms, lampsEach),
  ).finally(() => rmSync(folder, { recursive: true }));
  const { floor, hub, ratio } = result;
  console.log(
    `Over ${broker}, to ${AT_ONCE * lampsEach} of ${devices} devices: ${hub.per_second} commands a second against the relay's ${floor.per_second}, or ${ratio} (the mark is ${TARGET}). Each takes ${hub.cpu_us_per_command} µs of processor against ${floor.cpu_us_per_command}.`,
  );
  return result;
}

export const throughputOver = (broker, url) => atEachSize((devices) => throughputAt(broker, url, devices));

/** The processor time of one request to many lamps: the hub's first, whose code is not compiled yet, and later ones. */
export async function callToMany(url) {
  const folder = scratchFolder();
  const cpuMs = [];
  await withArms({ url, folder, devices: MANY }, async ({ hub }) => {
    await sleep(SETTLE_MS);
    for (let call = 0; call <= LATER_CALLS; call++) {
      const before = usageOf(hub.pid).cpuSeconds;
      await Promise.race([hub.commandAll(call % 2 ? "turn_off" : "turn_on"), deadline("hub", 60_000)]);
      await sleep(SETTLE_MS);
      cpuMs.push(Math.round(1000 * (usageOf(hub.pid).cpuSeconds - before)));
    }
  }).finally(() => rmSync(folder, { recursive: true }));
  const [first_ms, later_ms] = [cpuMs[0], median(cpuMs.slice(1))];
  console.log(`A call to ${MANY} lamps takes ${first_ms} ms of processor at first, and then ${later_ms} ms.`);
  return { first_ms, later_ms };
}
