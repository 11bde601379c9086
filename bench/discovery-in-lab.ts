/** Two hubs take turns at commands, and one of them hears 500 devices. Its last line is its result. */
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startNetwork } from "../test/lab/network.ts";
import { connectMqtt } from "../test/support/clients.ts";
import { serve } from "../test/support/processes.ts";
import { usageOf } from "./process.ts";

const DEVICES = 500;
/** The devices first announce themselves within this long: as after a power cut, and all at once. */
const ARRIVALS_MS = { spread: 5000, burst: 0 };
const REPEAT_MS = 1000;
const WARM_UP = 500;
const ROUNDS = 1000;
const LONGEST_ARRIVAL_MS = 60_000;
const TARGET = 1.5;

const quantile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * share)];
const rounded = (number) => Number(number.toFixed(2));

/** A hub with a lamp that answers at once. */
async function startHub(enabled) {
  const lamp = { id: "lamp", kind: "light", command_topic: "lamp/set", state_topic: "lamp/state" };
  const options = { mqtt_devices: [lamp], discovery: { enabled }, limits: { commands_per_minute: 1e6 } };
  const hub = await serve(mkdtempSync(join(network.folder, "hub-")), options);
  const client = await connectMqtt(hub.mqttUrl);
  const listed = new Map();
  let [answered, turns] = [undefined, 0];
  client.on("message", (topic, payload) => {
    const index = /upnp:crowd-(\d+)/.exec(topic)?.[1];
    if (topic === "lamp/set") client.publish("lamp/state", payload);
    else if (topic.endsWith("/receipt")) answered(JSON.parse(payload));
    else if (index && !listed.has(index)) listed.set(index, Date.now());
  });
  await client.subscribeAsync(["lamp/set", "attest/devices/mqtt:lamp/receipt", "attest/devices/+/state"]);
  return {
    pid: hub.pid,
    listed,
    async timeCommand() {
      const start = performance.now();
      const receipt = await new Promise((resolve) => {
        answered = resolve;
        client.publish("attest/devices/mqtt:lamp/actuate", turns++ % 2 ? "turn_off" : "turn_on");
      });
      if (receipt.state !== "verified") throw new Error(receipt.message);
      return performance.now() - start;
    },
    stop: () => client.endAsync(true).then(() => hub.stop()),
  };
}

/** The hubs take turns, so that whatever else the machine does falls on both. */
async function compare(title, hubs, goesOn) {
  const times = hubs.map(() => []);
  for (let round = 0; goesOn(round); round++) {
    for (const [index, hub] of hubs.entries()) {
      times[index].push(await hub.timeCommand());
      await sleep(2);
    }
  }
  const [floor_ms, hub_ms] = times.map((list) => rounded(quantile(list, 0.5)));
  const [ratio, rounds] = [rounded(hub_ms / floor_ms), times[0].length];
  if (title)
    console.log(
      `${title}: ${hub_ms} ms against ${floor_ms} ms, ${ratio} times (median of ${rounds}; the mark is ${TARGET})`,
    );
  return { floor_ms, hub_ms, ratio, target: TARGET, rounds };
}

async function measure(arrivalMs) {
  const script = join(import.meta.dirname, "discovery-crowd.ts");
  const crowd = network.run(
    process.execPath,
    "--import",
    "tsx",
    script,
    `${arrivalMs}`,
    `${REPEAT_MS}`,
    ...addresses,
  );
  const hubs = await Promise.all([startHub(false), startHub(true), crowd.says(/ready/)]).then((all) =>
    all.slice(0, 2),
  );
  const [{ pid: quiet }, { pid, listed }] = hubs;
  await compare("", hubs, (round) => round < WARM_UP);

  const cpuApart = () => usageOf(pid).cpuSeconds - usageOf(quiet).cpuSeconds;
  const [cpuBefore, end] = [cpuApart(), Date.now() + LONGEST_ARRIVAL_MS];
  process.kill(crowd.pid, "SIGUSR2");
  const title = `While ${DEVICES} devices arrive ${arrivalMs ? `within ${arrivalMs / 1000} s` : "at once"}`;
  const arriving = await compare(title, hubs, () => listed.size < DEVICES && Date.now() < end);
  const cpu_ms_each = rounded(((cpuApart() - cpuBefore) * 1000) / DEVICES);
  const announced = JSON.parse((await crowd.says(/announced (.*)\n/))[1]);
  const waits = [...listed].map(([index, at]) => at - announced[index]);
  const listing = {
    listed: listed.size,
    median_ms: quantile(waits, 0.5),
    longest_ms: quantile(waits, 1),
    cpu_ms_each,
  };
  console.log(
    `  ${listed.size} listed, after ${listing.median_ms} ms (median) and ${listing.longest_ms} ms at most, for ${cpu_ms_each} ms of processor time each`,
  );

  const announcing = await compare(
    "  While each announces itself every second",
    hubs,
    (round) => round < ROUNDS,
  );
  const [floor_mb, hub_mb] = [quiet, pid].map((one) => Math.round(usageOf(one).peakMb));
  console.log(`  Peak memory: ${hub_mb} MB against ${floor_mb} MB`);
  await Promise.all([crowd, ...hubs].map((one) => one.stop()));
  return { arriving, listing, announcing, memory: { floor_mb, hub_mb } };
}

const network = await startNetwork();
const addresses = Array.from(
  { length: DEVICES },
  (_, n) => `10.77.${1 + Math.floor(n / 250)}.${1 + (n % 250)}`,
);
network.far(...addresses.map((address) => `address add ${address}/16 dev far`));
const result = {};
for (const [name, ms] of Object.entries(ARRIVALS_MS)) result[name] = await measure(ms);
await network.stop();
console.log(JSON.stringify(result));
