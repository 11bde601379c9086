/**
 * Runs the plan in the lab, all arms at once.
 * Its arguments are the seed, the size, the number of busy loops and the part to run, and its last line the result.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { MQTT_URL } from "../../test/lab/lab.ts";
import { ARMS } from "./arms.ts";
import { startBusyWork } from "./busy.ts";
import { createHouse } from "./devices.ts";
import { plan, ROUND_MS } from "./plan.ts";
import { resultOf } from "./result.ts";
import { openStage } from "./stage.ts";

/** A device is left alone this long after the answer, for a send that is still on its way. */
const REST_MS = 500;
/** What is still open this long after a phase's last command is only waiting, and goes on beside the next phase. */
const TAIL_MS = 6000;

const [seed, size, busy = 0] = process.argv.slice(2).map(Number);
const [part] = process.argv.slice(5);
const house = createHouse(MQTT_URL);
const byArm = (make) => Object.fromEntries(ARMS.map((arm) => [arm, make(arm)]));

const phases = plan(seed, size).filter((phase) => !part || phase.parts.includes(part));
for (const series of phases.flatMap((phase) => phase.series)) {
  series.free = byArm((arm) => Array.from({ length: series.devices }, () => house.add(arm, series.sort)));
}
const stage = await openStage(house);
const stopBusyWork = startBusyWork(busy, stage.folder);
const trials = byArm(() => []);
const running = [];
const heldBackMs = {};

/** Each command begins at the same moment in every arm, on the device that has been free longest. */
async function play({ trials: drawn, free, mostOpen }) {
  const open = byArm(() => 0);
  let wake = () => {};

  async function carryOut(arm, next) {
    const device = free[arm].shift();
    const trial = device.begin(next);
    trials[arm].push(trial);
    open[arm]++;
    await stage.arms[arm].ask(trial);
    open[arm]--;
    wake();
    do await sleep(REST_MS);
    while (device.pending > 0);
    free[arm].push(device);
    wake();
  }

  const isReady = () => open.hub < mostOpen && ARMS.every((arm) => free[arm].length > 0);
  let began = performance.now();
  for (const next of drawn) {
    await sleep(Math.max(0, began + next.startMs - performance.now()));
    const due = performance.now();
    while (!isReady()) {
      await new Promise((resolve) => {
        wake = resolve;
      });
      // Time that was lost is not made up in a burst.
      began = performance.now() - next.startMs;
    }
    heldBackMs[next.fault] = (heldBackMs[next.fault] ?? 0) + performance.now() - due;
    running.push(...ARMS.map((arm) => carryOut(arm, next)));
  }
}

for (const { title, restarted, series } of phases) {
  console.error(`After ${Math.round(process.uptime())} s, ${title}`);
  if (series.some(({ sort }) => sort === "dimmer")) await stage.watchPresses();
  const restart = restarted && sleep(ROUND_MS / 2).then(() => stage.restart(restarted));
  await Promise.all([...series.map(play), restart]);
  await Promise.race([Promise.all(running), sleep(TAIL_MS)]);
}
await Promise.all(running);
await stage.goalsAreOver();
stopBusyWork();
for (const trial of trials.hub) await stage.arms.hub.review(trial);
const replay = stage.replay();
await stage.close();

// Without these, no fight could be found.
const pressed = Object.values(trials).flatMap((all) => all.filter(({ press }) => press));
const unseen_presses = pressed.filter(({ press }) => !press.seenAt).length;
// Beside busy work a few may go unseen. They are counted, so that the run is not lost for them.
const areSeen = busy > 0 ? unseen_presses < pressed.length : unseen_presses === 0;
const isSeen = areSeen && pressed.some(({ calls }) => calls.length > 0);
if (!isSeen && (!part || part === "mixed"))
  throw new Error("Home Assistant was not seen to show a wall press, or to take a call");
const held_back_s = Math.round((heldBackMs.loss_only ?? 0) / 1000);
console.log(
  JSON.stringify({ seed, busy, ...resultOf(trials, busy > 0), held_back_s, unseen_presses, replay }),
);
